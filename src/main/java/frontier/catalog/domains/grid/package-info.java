/** Reads, solves and shows {@code grid} instances. */
@NullMarked
package frontier.catalog.domains.grid;

import org.jspecify.annotations.NullMarked;
