/** Pages about one's own account: getting one, signing in, and changing it. */
@NullMarked
package frontier.web.account;

import org.jspecify.annotations.NullMarked;
