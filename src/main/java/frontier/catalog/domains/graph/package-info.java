/** Reads, solves and shows {@code graph} instances. */
@NullMarked
package frontier.catalog.domains.graph;

import org.jspecify.annotations.NullMarked;
