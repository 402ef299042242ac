/** Reads, solves and shows {@code puzzle} instances. */
@NullMarked
package frontier.catalog.domains.puzzle;

import org.jspecify.annotations.NullMarked;
