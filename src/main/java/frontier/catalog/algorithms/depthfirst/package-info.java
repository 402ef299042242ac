/** Searches that follow one path at a time. */
@NullMarked
package frontier.catalog.algorithms.depthfirst;

import org.jspecify.annotations.NullMarked;
