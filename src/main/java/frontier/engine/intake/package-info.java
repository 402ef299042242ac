/** Turns an upload into classes that a runner can load: unpack, compile, and find each task's class. */
@NullMarked
package frontier.engine.intake;

import org.jspecify.annotations.NullMarked;
