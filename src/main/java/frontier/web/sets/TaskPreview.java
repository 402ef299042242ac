package frontier.web.sets;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** A task's instances with their reference results. {@code columns} name the references and baselines. */
public record TaskPreview(String id, int visible, int hidden, List<String> columns, List<Row> rows) {
    /** Of all tasks together. */
    private static final int MOST_ROWS = 1200;

    /** A count is null where that search does not apply, or gave up. */
    public record Row(Instance instance, @Nullable Double optimalCost, List<@Nullable Long> expansions) {}

    static TaskPreview of(Task task, ReferenceTable table, int tasks) {
        List<ReferenceResult> references = table.of(task);
        Map<String, List<Long>> columns = table.allCounts(task);
        List<Row> rows = new ArrayList<>();
        for (int i = 0; i < Math.min(MOST_ROWS / Math.max(4, tasks), references.size()); i++) {
            List<@Nullable Long> counts = new ArrayList<>();
            for (List<Long> column : columns.values()) {
                counts.add(column.get(i) < 0 ? null : column.get(i));
            }
            rows.add(new Row(task.instances().get(i), references.get(i).optimalCost(), counts));
        }
        int hidden = (int) task.instances().stream().filter(Instance::hidden).count();
        return new TaskPreview(task.id(), references.size() - hidden, hidden, List.copyOf(columns.keySet()), rows);
    }

    public int unlisted() {
        return visible + hidden - rows.size();
    }
}
