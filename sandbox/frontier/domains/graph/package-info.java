/** Small graphs that are written out in full. */
@NullMarked
package frontier.domains.graph;

import org.jspecify.annotations.NullMarked;
