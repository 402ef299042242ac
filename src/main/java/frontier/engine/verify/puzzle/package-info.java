/** Solves sliding puzzles exactly, and gives their classic heuristics. */
@NullMarked
package frontier.engine.verify.puzzle;

import org.jspecify.annotations.NullMarked;
