/** The kinds of task. */
@NullMarked
package frontier.catalog.tasks;

import org.jspecify.annotations.NullMarked;
