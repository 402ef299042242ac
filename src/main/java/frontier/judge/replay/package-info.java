/** The four rules for solver tasks: answer, order, stop and effort. */
@NullMarked
package frontier.judge.replay;

import org.jspecify.annotations.NullMarked;
