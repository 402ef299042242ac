/** Solves sliding puzzles exactly, and gives their classic heuristics. */
@NullMarked
package frontier.verify.puzzle;

import org.jspecify.annotations.NullMarked;
