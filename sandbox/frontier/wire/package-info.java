/** What the judge and a runner say to each other. Replies are hostile input to the judge. */
@NullMarked
package frontier.wire;

import org.jspecify.annotations.NullMarked;
