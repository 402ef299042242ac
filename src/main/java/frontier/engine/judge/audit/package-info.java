/** Replays a search from a heuristic's values, and looks for a state where the heuristic is wrong. */
@NullMarked
package frontier.engine.judge.audit;

import org.jspecify.annotations.NullMarked;
