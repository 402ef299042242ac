/** The verdicts, counts and scores that a grading ends in, as stored and as sent in JSON. */
@NullMarked
package frontier.engine.judge.report;

import org.jspecify.annotations.NullMarked;
