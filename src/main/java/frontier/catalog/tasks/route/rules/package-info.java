/** The rules that a route is held to. They go into kits, so nothing here finds a route. */
@NullMarked
package frontier.catalog.tasks.route.rules;

import org.jspecify.annotations.NullMarked;
