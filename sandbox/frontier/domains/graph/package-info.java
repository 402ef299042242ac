/** Graphs: small ones that are written out in full, and networks, which come from files. */
@NullMarked
package frontier.domains.graph;

import org.jspecify.annotations.NullMarked;
