/** Reads and validates problem sets: set.yaml, and the map and scenario formats that it names. */
@NullMarked
package frontier.engine.problemset;

import org.jspecify.annotations.NullMarked;
