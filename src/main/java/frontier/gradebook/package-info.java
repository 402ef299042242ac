/** Grades: which submission counts, late penalties, staff's marks and overrides, and students' requests about them. */
@NullMarked
package frontier.gradebook;

import org.jspecify.annotations.NullMarked;
