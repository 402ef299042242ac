/** Loads guarded classes, and finds their lines in a stack trace. */
@NullMarked
package frontier.runner.loading;

import org.jspecify.annotations.NullMarked;
