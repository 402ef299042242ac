/** Saying no to a user in words that they can act on, and checking what they typed. */
@NullMarked
package frontier.refusal;

import org.jspecify.annotations.NullMarked;
