/** Paths and routes on a navigation mesh. */
@NullMarked
package frontier.domains.mesh;

import org.jspecify.annotations.NullMarked;
