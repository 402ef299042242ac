/** Search problems with their states as numbers, and what a domain must provide in a sandbox. */
@NullMarked
package frontier.space;

import org.jspecify.annotations.NullMarked;
