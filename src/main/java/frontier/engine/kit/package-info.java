/** Packs the starter kit of a problem set. */
@NullMarked
package frontier.engine.kit;

import org.jspecify.annotations.NullMarked;
