/** Grading submissions again: apart from the grades in force, until staff apply the result as a whole. */
@NullMarked
package frontier.teaching.regrade;

import org.jspecify.annotations.NullMarked;
