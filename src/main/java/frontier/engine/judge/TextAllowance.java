package frontier.engine.judge;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.problemset.Verdict;
import java.util.EnumSet;
import java.util.Set;

/** Caps the output and the messages that one stage of one task keeps, however many instances it has. */
final class TextAllowance {
    /** Of one stage of a whole submission. A quarter is set aside for the instances that fail. */
    private static final int CHARS_A_STAGE = 1 << 20;

    private final Set<Verdict> explained = EnumSet.noneOf(Verdict.class);
    private int forAny;
    private int forFailures;
    private boolean noted;

    TextAllowance(int tasks) {
        forFailures = CHARS_A_STAGE / 4 / tasks;
        forAny = 3 * forFailures;
    }

    /** Cuts a finding's text if there is no room for it. The first failure with each verdict keeps all of its own. */
    void fit(InstanceResultBuilder result) {
        Verdict verdict = result.ruling.verdict();
        boolean failed = verdict.isFailure();
        int chars = result.output.length() + (failed ? result.ruling.message().length() : 0);
        int more = chars - result.charsKept;
        if (more <= forAny) {
            forAny -= more;
        } else if (failed && (explained.add(verdict) || more <= forFailures)) {
            forFailures -= more;
        } else {
            result.cutMessage();
            if (result.charsKept == 0 && !result.output.isEmpty()) {
                result.output = noted ? "" : InstanceReport.OUTPUT_DROPPED;
                noted = true;
            }
            chars = result.output.length();
        }
        result.charsKept = chars;
    }
}
