/** Hand traces: each person's graphs and saved steps, and handing those in. */
@NullMarked
package frontier.teaching.trace;

import org.jspecify.annotations.NullMarked;
