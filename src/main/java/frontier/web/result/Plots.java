package frontier.web.result;

import frontier.common.memory.HeapBudget;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.Verdict;
import frontier.space.Definition;
import frontier.teaching.gradebook.export.Csv;
import frontier.web.view.Links;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A submission's counts beside the references', for scatter plots. An instance that several tasks share is one point.
 *
 * @param pairs the plots to begin with
 */
public record Plots(List<Series> series, List<Point> points, List<Pair> pairs) {
    private static final String REFERENCE = "reference ";
    private static final int BYTES_A_POINT = 1000;

    /** One of the student's tasks, or a reference. Only the student's have steps. */
    public record Series(String id, String title, boolean own) {}

    /** A visible instance, and what each series did on it, by id. */
    public record Point(String name, Map<String, Run> runs) {}

    /** {@code replay} is that of the student's run, or for a reference the first one that it is shown beside. */
    public record Run(long expansions, @Nullable Long steps, boolean accepted, String replay) {}

    /** The ids of the series on two axes. */
    public record Pair(String y, String x) {}

    /** {@code titles} are those of the references, by name. */
    static Plots of(Map<String, String> titles, long submission, ProblemSet set, Report report) {
        Map<String, Series> own = new LinkedHashMap<>();
        Map<String, Series> references = new LinkedHashMap<>();
        Map<String, String> byAlgorithm = new HashMap<>();
        Map<Definition, Point> points = new LinkedHashMap<>();
        for (TaskReport results : report.tasks()) {
            Task task = set.only(List.of(results.id())).tasks().get(0);
            List<Numbered<Instance>> visible = Numbered.visible(task.instances());
            List<Numbered<InstanceReport>> rows = Numbered.visible(results.instances()).stream()
                    .filter(row -> row.item().listed())
                    .toList();
            HeapBudget.use((long) BYTES_A_POINT * rows.size());
            for (int i = 0; i < rows.size() && !task.rules().ranksByCost(); i++) {
                InstanceReport instance = rows.get(i).item();
                String replay = Links.replay(submission, task.id(), rows.get(i).number());
                Point point = points.computeIfAbsent(
                        visible.get(i).item().definition(), any -> new Point(instance.name(), new HashMap<>()));
                instance.reference().forEach((key, count) -> {
                    references.putIfAbsent(key, new Series(REFERENCE + key, "Reference " + titles.get(key), false));
                    point.runs.putIfAbsent(REFERENCE + key, new Run(count, null, true, replay));
                });
                if (instance.cost() != null) {
                    own.putIfAbsent(task.id(), new Series(task.id(), "Your " + task.className(), true));
                    boolean accepted = instance.verdict() == Verdict.ACCEPTED;
                    point.runs.put(task.id(), new Run(instance.expansions(), instance.steps(), accepted, replay));
                    task.rules()
                            .search()
                            .ifPresent(search ->
                                    byAlgorithm.putIfAbsent(search.algorithm().key(), task.id()));
                }
            }
        }
        List<Series> series = Stream.concat(own.values().stream(), references.values().stream())
                .toList();
        return new Plots(
                series,
                List.copyOf(points.values()),
                pairs(series, points.values(), key -> byAlgorithm.getOrDefault(key, REFERENCE + key)));
    }

    /** MM against A* and against Bi-A*, the student's own where there is one. Failing that, their tasks against A*. */
    private static List<Pair> pairs(List<Series> series, Collection<Point> points, UnaryOperator<String> best) {
        Stream<Pair> usual = Stream.of("astar", "biastar").map(rival -> new Pair(best.apply("mm"), best.apply(rival)));
        Stream<Pair> others = series.stream()
                .filter(Series::own)
                .flatMap(own -> Stream.of("astar", "bfs").map(rival -> new Pair(own.id, REFERENCE + rival)));
        return Stream.concat(usual, others)
                .filter(pair -> !pair.x.startsWith(REFERENCE) || !pair.y.startsWith(REFERENCE))
                .filter(pair -> points.stream()
                        .anyMatch(point -> point.runs.containsKey(pair.x) && point.runs.containsKey(pair.y)))
                .limit(2)
                .toList();
    }

    byte[] csv() {
        List<String> headings = new ArrayList<>(List.of("instance"));
        series.forEach(one -> headings.addAll(
                one.own ? List.of(one.id + " expansions", one.id + " steps") : List.of(one.id + " expansions")));
        Csv csv = new Csv().row(headings);
        for (Point point : points) {
            List<@Nullable Object> row = new ArrayList<>(List.of(point.name));
            for (Series one : series) {
                Run run = point.runs.get(one.id);
                row.add(run == null ? null : run.expansions);
                if (one.own) {
                    row.add(run == null ? null : run.steps);
                }
            }
            csv.row(row);
        }
        return csv.bytes();
    }
}
