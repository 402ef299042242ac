/** Courses, their members and roles, and the log of what their staff do. */
@NullMarked
package frontier.teaching.course;

import org.jspecify.annotations.NullMarked;
