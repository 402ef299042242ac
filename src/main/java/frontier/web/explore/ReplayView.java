package frontier.web.explore;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Verdict;
import frontier.teaching.submission.Results;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One instance of one graded submission.
 *
 * @param result the task's report, as the reader may see it
 */
public record ReplayView(Results.Detail submission, VisibleInstance exhibit, TaskReport result) {
    /** Nothing if the task was not run at all. */
    Optional<InstanceReport> report() {
        return result.instances().stream()
                .filter(instance -> !instance.hidden())
                .skip(exhibit.number() - 1L)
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
        return exhibit.number() > 1 ? VisibleInstance.allOf(exhibit.task()).get(exhibit.number() - 2) : null;
    }

    public @Nullable VisibleInstance next() {
        return VisibleInstance.allOf(exhibit.task()).stream()
                .skip(exhibit.number())
                .findFirst()
                .orElse(null);
    }
}
