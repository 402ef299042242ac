/** The four rules for solver tasks: answer, order, stop and effort. */
@NullMarked
package frontier.engine.judge.trace;

import org.jspecify.annotations.NullMarked;
