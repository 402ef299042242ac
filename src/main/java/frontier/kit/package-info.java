/** Packs the starter kit of a problem set. */
@NullMarked
package frontier.kit;

import org.jspecify.annotations.NullMarked;
