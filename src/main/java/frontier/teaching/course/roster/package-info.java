/** Getting people into a course and out of it: roster files, join codes, roles and password links. */
@NullMarked
package frontier.teaching.course.roster;

import org.jspecify.annotations.NullMarked;
