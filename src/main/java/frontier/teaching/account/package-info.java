/** Who someone is: accounts, passwords, browser sessions and API tokens. */
@NullMarked
package frontier.teaching.account;

import org.jspecify.annotations.NullMarked;
