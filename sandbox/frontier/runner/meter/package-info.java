/** What rewritten classes call at run time. Its state is static because they have no other way to reach it. */
@NullMarked
package frontier.runner.meter;

import org.jspecify.annotations.NullMarked;
