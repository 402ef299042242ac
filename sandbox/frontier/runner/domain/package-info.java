/** Runs the code of a set's own domain: beside a student's, or alone as the judge's copy. */
@NullMarked
package frontier.runner.domain;

import org.jspecify.annotations.NullMarked;
