/** University sign-in, through OpenID Connect. */
@NullMarked
package frontier.sso;

import org.jspecify.annotations.NullMarked;
