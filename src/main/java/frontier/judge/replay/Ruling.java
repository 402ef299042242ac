package frontier.judge.replay;

import frontier.judge.report.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * What the rules say of one run.
 *
 * @param cost the cost of the answer: -1 for "no path", and null for an answer that has none
 */
public record Ruling(Verdict verdict, @Nullable Double cost, String message) {}
