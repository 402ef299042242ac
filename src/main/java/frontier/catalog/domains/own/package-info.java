/** The domains that sets bring with them, as Java sources. */
@NullMarked
package frontier.catalog.domains.own;

import org.jspecify.annotations.NullMarked;
