/** The built-in domains, algorithms and kinds of task, and the one list of them. */
@NullMarked
package frontier.catalog;

import org.jspecify.annotations.NullMarked;
