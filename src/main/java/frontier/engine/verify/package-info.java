/** Checks a problem set against the reference algorithms. */
@NullMarked
package frontier.engine.verify;

import org.jspecify.annotations.NullMarked;
