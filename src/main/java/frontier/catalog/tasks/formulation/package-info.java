/** Tasks that ask for a search problem. */
@NullMarked
package frontier.catalog.tasks.formulation;

import org.jspecify.annotations.NullMarked;
