/** Tasks that ask for a route at any angle. */
@NullMarked
package frontier.catalog.tasks.route;

import org.jspecify.annotations.NullMarked;
