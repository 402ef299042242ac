/** Leaderboards, derived from the gradings in force. */
@NullMarked
package frontier.teaching.leaderboard;

import org.jspecify.annotations.NullMarked;
