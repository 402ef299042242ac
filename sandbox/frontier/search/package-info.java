/** The parts of a best-first search, and the A* that a student's heuristic guides. */
@NullMarked
package frontier.search;

import org.jspecify.annotations.NullMarked;
