/** Reads, solves and shows {@code mesh} instances. */
@NullMarked
package frontier.catalog.domains.mesh;

import org.jspecify.annotations.NullMarked;
