package frontier.judge;

import frontier.judge.report.InstanceReport;
import frontier.problemset.Verdict;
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
    void fit(Finding finding) {
        Verdict verdict = finding.ruling.verdict();
        boolean failed = verdict != Verdict.ACCEPTED && verdict != Verdict.NOT_RUN;
        int chars = finding.output.length() + (failed ? finding.ruling.message().length() : 0);
        int more = chars - finding.charsKept;
        if (more <= forAny) {
            forAny -= more;
        } else if (failed && (explained.add(verdict) || more <= forFailures)) {
            forFailures -= more;
        } else {
            finding.cutMessage();
            if (finding.charsKept == 0 && !finding.output.isEmpty()) {
                finding.output = noted ? "" : InstanceReport.OUTPUT_DROPPED;
                noted = true;
            }
            chars = finding.output.length();
        }
        finding.charsKept = chars;
    }
}
