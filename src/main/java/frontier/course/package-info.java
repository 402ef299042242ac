/** Courses, their members' roles, their assignments and the versions of those assignments' sets. */
@NullMarked
package frontier.course;

import org.jspecify.annotations.NullMarked;
