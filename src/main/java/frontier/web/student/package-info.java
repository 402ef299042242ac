/** The pages that everyone in a course has: home, assignments and leaderboards. */
@NullMarked
package frontier.web.student;

import org.jspecify.annotations.NullMarked;
