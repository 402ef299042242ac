/** The process that compiles a submission's sources. It reads and writes only its pipes. */
@NullMarked
package frontier.compiler;

import org.jspecify.annotations.NullMarked;
