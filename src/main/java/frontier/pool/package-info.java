/** Warm, single-use, locked JVMs. */
@NullMarked
package frontier.pool;

import org.jspecify.annotations.NullMarked;
