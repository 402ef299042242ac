package frontier.teaching.publishing;

import frontier.engine.judge.Fingerprints;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskOrigins;
import frontier.engine.process.JudgeFault;
import frontier.teaching.assignment.SetVersions;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Finds all that could make one version of a set grade otherwise than another. Where there is nothing, no regrade is needed. */
public final class TaskChanges {
    private static final int MOST_VALUE_CHARS = 80;

    /** {@code references} is null if they are no longer for the instances that the set gives. */
    record Side(
            ProblemSet set, TaskOrigins written, @Nullable ReferenceTable references) {
        private static Side of(SetVersions versions, long id) {
            TaskOrigins written = new TaskOrigins(versions.files(id));
            try {
                return new Side(versions.set(id), written, versions.references(id));
            } catch (JudgeFault otherInstances) {
                return new Side(versions.set(id), written, null);
            }
        }

        private List<String> ids() {
            return set.tasks().stream().map(Task::id).toList();
        }
    }

    private final Side before;
    private final Side after;
    private final List<String> changes = new ArrayList<>();

    private TaskChanges(Side before, Side after) {
        this.before = before;
        this.after = after;
    }

    /** A sentence for each change between two sound versions. */
    public static List<String> between(SetVersions versions, long before, long after) {
        return between(Side.of(versions, before), Side.of(versions, after));
    }

    static List<String> between(Side before, Side after) {
        return new TaskChanges(before, after).all();
    }

    private List<String> all() {
        if (before.set.heapMegabytes() != after.set.heapMegabytes()) {
            changes.add(
                    "heapMegabytes goes from " + before.set.heapMegabytes() + " to " + after.set.heapMegabytes() + ".");
        }
        Map<String, Task> old = before.set.tasks().stream().collect(Collectors.toMap(Task::id, Function.identity()));
        for (Task task : after.set.tasks()) {
            Task was = old.remove(task.id());
            if (was == null) {
                changes.add(task.id() + " is a new task.");
            } else {
                compareKeys(task);
                compareInstances(was, task).ifPresent(change -> changes.add(task.id() + ": " + change));
            }
        }
        before.ids().stream().filter(old::containsKey).forEach(id -> changes.add(id + " is removed."));
        if (changes.isEmpty() && !before.ids().equals(after.ids())) {
            changes.add("The tasks are in another order.");
        }
        return List.copyOf(changes);
    }

    /** As they are written, so that a key of any kind of task counts. */
    private void compareKeys(Task task) {
        Map<String, String> was = before.written.settings(task);
        Map<String, String> now = after.written.settings(task);
        Set<String> keys = new LinkedHashSet<>(now.keySet());
        keys.addAll(was.keySet());
        keys.stream()
                .filter(key -> !Objects.equals(was.get(key), now.get(key)))
                .forEach(key -> changes.add(task.id() + ": " + key + " goes from " + show(was.get(key)) + " to "
                        + show(now.get(key)) + "."));
    }

    private static String show(@Nullable String value) {
        return value == null ? "its default" : StringUtils.abbreviate(value, MOST_VALUE_CHARS);
    }

    private Optional<String> compareInstances(Task was, Task task) {
        if (!counts(was).equals(counts(task))) {
            return Optional.of("its instances go from " + counts(was) + " to " + counts(task) + ".");
        }
        if (!task.isCode()) {
            return Optional.empty();
        }
        ReferenceTable old = before.references;
        ReferenceTable now = after.references;
        if (old == null || now == null || !fingerprints(old, was).equals(fingerprints(now, task))) {
            return Optional.of("it has as many instances, but not the same ones.");
        }
        if (!labels(was).equals(labels(task))) {
            return Optional.of("its instances are named or counted otherwise.");
        }
        return judgedBy(old, was).equals(judgedBy(now, task))
                ? Optional.empty()
                : Optional.of("its reference results differ, and budgets follow those.");
    }

    private static List<ReferenceResult> judgedBy(ReferenceTable references, Task task) {
        return references.of(task).stream().map(ReferenceResult::withoutFloor).toList();
    }

    private static String counts(Task task) {
        long hidden = task.instances().stream().filter(Instance::hidden).count();
        return (task.instances().size() - hidden) + " visible and " + hidden + " hidden";
    }

    private static List<String> fingerprints(ReferenceTable references, Task task) {
        return Optional.ofNullable(references.fingerprints())
                .map(byTask -> byTask.get(task.id()))
                .orElseGet(() -> Fingerprints.of(task));
    }

    private static List<Map.Entry<String, Boolean>> labels(Task task) {
        return task.instances().stream()
                .map(one -> Map.entry(one.name(), one.counted()))
                .toList();
    }
}
