/** Checks a problem set against the reference algorithms. */
@NullMarked
package frontier.verify;

import org.jspecify.annotations.NullMarked;
