/** Computes what the reference algorithms do on a set. */
@NullMarked
package frontier.engine.reference;

import org.jspecify.annotations.NullMarked;
