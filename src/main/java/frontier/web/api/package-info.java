/** The HTTP API. */
@NullMarked
package frontier.web.api;

import org.jspecify.annotations.NullMarked;
