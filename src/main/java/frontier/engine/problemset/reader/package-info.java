/** Reads set.yaml. */
@NullMarked
package frontier.engine.problemset.reader;

import org.jspecify.annotations.NullMarked;
