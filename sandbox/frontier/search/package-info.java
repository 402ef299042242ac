/** The reference algorithms, on primitive arrays. */
@NullMarked
package frontier.search;

import org.jspecify.annotations.NullMarked;
