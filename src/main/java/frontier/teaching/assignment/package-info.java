/** Assignments: their terms, each student's extension, and the stored versions of their sets. */
@NullMarked
package frontier.teaching.assignment;

import org.jspecify.annotations.NullMarked;
