/** Reads, solves and shows {@code pacman} instances. */
@NullMarked
package frontier.catalog.domains.pacman;

import org.jspecify.annotations.NullMarked;
