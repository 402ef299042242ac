/** Rewrites a submission's classes so that they keep to the allow-list, count their steps and repeat exactly. */
@NullMarked
package frontier.engine.intake.guard;

import org.jspecify.annotations.NullMarked;
