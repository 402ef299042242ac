package frontier.testing;

import frontier.catalog.tasks.trace.HandStep;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.trace.Worksheets;
import java.util.List;

/** One student's work on a hand trace of a {@link Site}, without its pages. */
public record HandTraces(Site site, Assignment assignment, String task, String login) {
    /** A line of a set's tasks. */
    public static final String TASK = "  - {id: hand, kind: trace, algorithm: astar, points: 7}\n";

    public static final String SET = "title: By hand\ntasks:\n" + TASK;

    public String page() {
        return Site.page(assignment) + "/traces/" + task;
    }

    /** On the version in force. */
    public Worksheets.Saved saved(int number) {
        long version = site.services.assignments.get(assignment.id()).versionId();
        return site.services
                .worksheets
                .open(new Worksheets.Key(
                        assignment.id(), version, site.account(login).id(), task, number))
                .orElseThrow();
    }

    public Worksheets.Saved saved() {
        return saved(Worksheets.COUNTED);
    }

    /** One of the right traces. */
    public List<HandStep> right() {
        return HandSolver.traces(saved().sheet()).get(0);
    }

    public Worksheets.Saved save(List<HandStep> steps) {
        return site.services.worksheets.save(saved(), steps, saved().stamp());
    }

    public long handIn(List<HandStep> steps) {
        Assignment own = site.services
                .assignments
                .visibleTo(site.member(login), assignment.slug())
                .orElseThrow();
        return site.services.traceReceiver.receive(site.member(login), own, save(steps), site.clock.instant());
    }
}
