/** Berkeley's Pacman problems. */
@NullMarked
package frontier.domains.pacman;

import org.jspecify.annotations.NullMarked;
