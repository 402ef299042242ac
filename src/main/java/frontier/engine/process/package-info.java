/** Child JVMs: their jars and command lines, and a pool of warm, single-use, locked ones. */
@NullMarked
package frontier.engine.process;

import org.jspecify.annotations.NullMarked;
