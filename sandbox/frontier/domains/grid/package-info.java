/** Paths on a grid map. */
@NullMarked
package frontier.domains.grid;

import org.jspecify.annotations.NullMarked;
