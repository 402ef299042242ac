/** Runs a submission on a set and derives its report. It knows nothing of databases or HTTP. */
@NullMarked
package frontier.engine.judge;

import org.jspecify.annotations.NullMarked;
