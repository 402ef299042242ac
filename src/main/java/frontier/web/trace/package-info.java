/** The pages on which a search is worked by hand. */
@NullMarked
package frontier.web.trace;

import org.jspecify.annotations.NullMarked;
