/** University sign-in, through OpenID Connect. */
@NullMarked
package frontier.teaching.account.oidc;

import org.jspecify.annotations.NullMarked;
