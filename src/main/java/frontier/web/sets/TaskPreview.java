package frontier.web.sets;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * A task's instances with their reference results. A list of counts has those of the references, and then the baselines'.
 * A count is null where that search does not apply, or gave up.
 *
 * @param totals over the counted instances, listed or not
 */
public record TaskPreview(
        String id,
        int visible,
        int hidden,
        List<String> references,
        List<String> baselines,
        List<Row> rows,
        List<@Nullable Long> totals) {
    /** Of all tasks together. */
    private static final int MOST_ROWS = 1200;

    /** {@code place} is among all the task's instances, from 0. */
    public record Row(
            int place, Instance instance, @Nullable Double optimalCost, List<@Nullable Long> expansions) {}

    static TaskPreview of(Task task, ReferenceTable table, int tasks) {
        List<ReferenceResult> results = table.of(task);
        List<Instance> instances = task.instances();
        Map<String, List<Long>> references = table.referenceCounts(task);
        Map<String, List<Long>> baselines = table.baselineCounts(task);
        List<List<Long>> columns = new ArrayList<>(references.values());
        columns.addAll(baselines.values());
        int listed = Math.min(MOST_ROWS / Math.max(4, tasks), instances.size());
        // Spread over a long task, whose hidden instances come last.
        List<Row> rows = IntStream.range(0, listed)
                .map(i -> i * (instances.size() - 1) / Math.max(1, listed - 1))
                .mapToObj(i -> new Row(
                        i, instances.get(i), results.get(i).optimalCost(), known(columns, column -> column.get(i))))
                .toList();
        int hidden = (int) instances.stream().filter(Instance::hidden).count();
        return new TaskPreview(
                task.id(),
                instances.size() - hidden,
                hidden,
                List.copyOf(references.keySet()),
                List.copyOf(baselines.keySet()),
                rows,
                known(columns, column -> total(instances, column)));
    }

    private static long total(List<Instance> instances, List<Long> column) {
        return IntStream.range(0, column.size())
                .filter(i -> instances.get(i).counted())
                .mapToLong(column::get)
                .reduce(0, (sum, count) -> sum < 0 || count < 0 ? -1 : sum + count);
    }

    private static List<@Nullable Long> known(List<List<Long>> columns, Function<List<Long>, Long> count) {
        List<@Nullable Long> counts = new ArrayList<>();
        columns.stream().map(count).forEach(one -> counts.add(one < 0 ? null : one));
        return counts;
    }

    public int unlisted() {
        return visible + hidden - rows.size();
    }
}
