/** Answers a student's questions about one state: its moves, the named heuristics' values, and its true distance. */
@NullMarked
package frontier.engine.viewer.oracle;

import org.jspecify.annotations.NullMarked;
