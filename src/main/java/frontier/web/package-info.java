/** The pages and the HTTP API. Each handler parses, calls a feature and renders. */
@NullMarked
package frontier.web;

import org.jspecify.annotations.NullMarked;
