/** Searches from both ends. */
@NullMarked
package frontier.catalog.algorithms.bidirectional;

import org.jspecify.annotations.NullMarked;
