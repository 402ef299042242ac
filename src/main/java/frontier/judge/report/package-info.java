/** The verdicts, counts and scores that a grading ends in, as stored and as sent in JSON. */
@NullMarked
package frontier.judge.report;

import org.jspecify.annotations.NullMarked;
