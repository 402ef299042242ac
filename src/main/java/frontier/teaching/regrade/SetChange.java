package frontier.teaching.regrade;

import frontier.common.Decimals;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.teaching.gradebook.Part;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** What a change of version does to everyone's assignment: the most that can be scored, and the ids of tasks that come and go. */
public record SetChange(double maxBefore, double maxAfter, List<String> newTasks, List<String> removedTasks) {
    static SetChange between(ProblemSet before, ProblemSet after) {
        double maxBefore = Part.maxScore(Part.of(before));
        return new SetChange(maxBefore, Part.maxScore(Part.of(after)), onlyIn(after, before), onlyIn(before, after));
    }

    private static List<String> onlyIn(ProblemSet set, ProblemSet other) {
        Set<String> others = other.tasks().stream().map(Task::id).collect(Collectors.toSet());
        return set.tasks().stream()
                .map(Task::id)
                .filter(id -> !others.contains(id))
                .toList();
    }

    /** In sentences. It is empty if there is nothing to tell. */
    public String describe() {
        String most =
                "The assignment is now out of " + Decimals.show(maxAfter) + ", not " + Decimals.show(maxBefore) + ".";
        String tasks = list(" New task", newTasks) + list(" Removed task", removedTasks);
        return ((maxBefore == maxAfter ? "" : most) + tasks).strip();
    }

    private static String list(String label, List<String> ids) {
        return ids.isEmpty() ? "" : label + (ids.size() > 1 ? "s: " : ": ") + String.join(", ", ids) + ".";
    }
}
