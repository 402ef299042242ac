/** Tasks that ask for a heuristic, and its audit. */
@NullMarked
package frontier.catalog.tasks.heuristic;

import org.jspecify.annotations.NullMarked;
