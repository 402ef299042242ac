/** Tasks that ask for a list of actions. */
@NullMarked
package frontier.catalog.tasks.planner;

import org.jspecify.annotations.NullMarked;
