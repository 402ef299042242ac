/** The judge's end of the locked JVMs, called hosts, in which sets' own domains run for it. */
@NullMarked
package frontier.engine.host;

import org.jspecify.annotations.NullMarked;
