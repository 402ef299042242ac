package frontier.teaching.marking;

import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.PartKind;
import frontier.teaching.course.AuditLog;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.submission.Results;
import frontier.teaching.submission.Summary;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.apache.commons.lang3.StringUtils;

/** Gives papers their marks. In each method, {@code seen} is the stamp of the mark that is replaced, or empty. */
public record Marking(Database database, Assignments assignments, Gradebook gradebook, Marks marks, AuditLog audit) {

    /** Makes a mark from the rubric and the task's points as they are under the lock, or refuses. */
    @FunctionalInterface
    private interface Choice {
        Mark make(Rubric rubric, double taskPoints, Optional<Mark> old);
    }

    /** Nothing until there is one that the reader may see. */
    public Optional<Mark> of(Results.Detail paper) {
        return paper.summary().stage() != Summary.Stage.GRADED
                ? Optional.empty()
                : Marks.of(database.sql(), paper.summary().id());
    }

    /** For a task with no rubric. */
    public Mark mark(Results.Detail paper, String typedPoints, String typedRemarks, String seen) {
        return save(paper, seen, (rubric, taskPoints, old) -> {
            if (!rubric.isEmpty()) {
                throw RefusedException.conflict("This task has a rubric now. Mark the paper by that.");
            }
            return new Mark(
                    UserInput.number("The mark", typedPoints, 0, taskPoints), false, Set.of(), remarks(typedRemarks));
        });
    }

    /**
     * For a task with a rubric, given the ids of the comments to put on the paper.
     *
     * @param seenQuestions the stamp of the rubric that the marker had
     * @param mayReplace whether it may take the place of a mark that was given without the rubric
     */
    public Mark markByRubric(
            Results.Detail paper,
            Set<Long> ticked,
            String typedRemarks,
            boolean mayReplace,
            String seenQuestions,
            String seen) {
        return save(paper, seen, (rubric, taskPoints, old) -> {
            if (rubric.isEmpty() || !rubric.stamp().equals(seenQuestions)) {
                throw RefusedException.conflict(
                        "Someone has changed the rubric's questions meanwhile. Check the paper against them, and save again.");
            }
            if (!rubric.addsUpTo(taskPoints)) {
                throw RefusedException.conflict("The rubric adds up to " + Decimals.show(rubric.points())
                        + " points, and the task now has " + Decimals.show(taskPoints) + ". Correct the rubric first.");
            }
            if (ticked.stream().anyMatch(comment -> rubric.questionWith(comment).isEmpty())) {
                throw RefusedException.conflict(
                        "Someone has deleted a comment that you ticked. Check the others, and save again.");
            }
            if (!mayReplace && old.filter(mark -> !mark.byRubric()).isPresent()) {
                throw RefusedException.conflict(
                        "This paper has a mark that was given without the rubric. Tick that it may be replaced.");
            }
            return new Mark(rubric.score(ticked), true, Set.copyOf(ticked), remarks(typedRemarks));
        });
    }

    private static String remarks(String typed) {
        return UserInput.optionalText("The comments", typed);
    }

    private Mark save(Results.Detail paper, String seen, Choice choice) {
        Summary summary = paper.summary();
        if (summary.kind() != PartKind.WRITTEN) {
            throw RefusedException.invalid(StringUtils.capitalize(summary.kind().noun())
                    + " is marked by the judge. To change its score, give an override.");
        }
        String task = summary.part();
        // Reading a set can be slow, and uploads wait while the lock is held.
        gradebook.part(paper.assignment(), task);
        return database.durably(transaction -> {
            Assignment assignment =
                    assignments.lock(transaction, paper.assignment().id());
            Optional<Mark> old = Marks.of(transaction, summary.id());
            Mark mark = choice.make(
                    Rubric.read(transaction, assignment, task),
                    gradebook.part(assignment, task).points(),
                    old);
            if (old.equals(Optional.of(mark))) {
                return mark;
            }
            if (old.filter(other -> !other.stamp().equals(seen)).isPresent()) {
                throw RefusedException.conflict(
                        "Someone has marked this meanwhile. Save again to put yours in its place.");
            }
            Marks.put(transaction, summary.id(), mark);
            String points = Decimals.show(mark.points())
                    + old.map(other -> " (it was " + Decimals.show(other.points()) + ")")
                            .orElse("");
            String action = ": marked submission " + summary.id() + " of " + summary.author() + " with ";
            audit.record(transaction, paper.reader(), assignment.slug() + action + points);
            marks.tell(
                    transaction,
                    assignment,
                    task,
                    Map.of(summary.id(), "Your " + task + " was marked " + points + "."));
            return mark;
        });
    }
}
