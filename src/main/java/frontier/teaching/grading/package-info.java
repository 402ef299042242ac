/** Runs of the judge on stored submissions: their queue, the job that does one, and what it stores. */
@NullMarked
package frontier.teaching.grading;

import org.jspecify.annotations.NullMarked;
