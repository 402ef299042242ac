/** Pages for exploring a search: replays and the oracle. */
@NullMarked
package frontier.web.explore;

import org.jspecify.annotations.NullMarked;
