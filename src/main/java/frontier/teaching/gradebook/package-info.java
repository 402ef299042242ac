/** Grades: which submission counts, late penalties, staff's marks and overrides, and students' requests about them. */
@NullMarked
package frontier.teaching.gradebook;

import org.jspecify.annotations.NullMarked;
