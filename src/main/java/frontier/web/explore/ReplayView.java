package frontier.web.explore;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.Verdict;
import frontier.teaching.submission.Results;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One instance of one graded submission.
 *
 * @param result the task's report, as the reader may see it
 */
public record ReplayView(Results.Detail submission, VisibleInstance instance, TaskReport result) {
    /** Nothing if the task was not run at all. */
    Optional<InstanceReport> report() {
        return Numbered.visible(result.instances()).stream()
                .filter(one -> one.number() == instance.number())
                .map(Numbered::item)
                .findFirst();
    }

    public Verdict verdict() {
        return report().map(InstanceReport::verdict).orElse(result.verdict());
    }

    public boolean accepted() {
        return verdict() == Verdict.ACCEPTED;
    }

    public String message() {
        return report().map(InstanceReport::message).orElse(result.message());
    }

    public String submissionPath() {
        return "/submissions/" + submission.summary().id();
    }

    public String pathOf(VisibleInstance other) {
        return submissionPath() + "/replay/" + other.key();
    }

    public @Nullable VisibleInstance previous() {
        return numbered(instance.number() - 1);
    }

    public @Nullable VisibleInstance next() {
        return numbered(instance.number() + 1);
    }

    private @Nullable VisibleInstance numbered(int number) {
        return VisibleInstance.allOf(instance.task(), result).stream()
                .filter(one -> one.number() == number)
                .findFirst()
                .orElse(null);
    }
}
