/** Turns a recording into all that a browser needs to draw it, with the reference's run beside it. */
@NullMarked
package frontier.engine.viewer;

import org.jspecify.annotations.NullMarked;
