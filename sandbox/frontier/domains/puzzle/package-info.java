/** Sliding puzzles. */
@NullMarked
package frontier.domains.puzzle;

import org.jspecify.annotations.NullMarked;
