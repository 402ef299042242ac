/** Tasks that ask for a search worked by hand: their graphs, and how the steps are judged. */
@NullMarked
package frontier.catalog.tasks.trace;

import org.jspecify.annotations.NullMarked;
