/** Leaderboards, derived from the gradings in force. */
@NullMarked
package frontier.leaderboard;

import org.jspecify.annotations.NullMarked;
