/** Tasks that ask for a search algorithm. */
@NullMarked
package frontier.catalog.tasks.solver;

import org.jspecify.annotations.NullMarked;
