/** Wires the features together by hand, and makes the demo course. */
@NullMarked
package frontier.app;

import org.jspecify.annotations.NullMarked;
