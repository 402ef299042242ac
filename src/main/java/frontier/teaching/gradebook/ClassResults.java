package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.common.memory.HeapBudget;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.Verdict;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Enrolment;
import frontier.teaching.grading.GradingQueue;
import frontier.teaching.grading.Reports;
import frontier.teaching.grading.Status;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jooq.DSLContext;

/** How the class did on each task, over the code submissions that count. It takes in the hidden instances. */
public final class ClassResults {
    private static final int MOST_INSTANCES = 5;

    /** Of tasks and failed instances together. Each takes about 100 bytes. */
    private static final int MOST_KEPT = 100_000;

    /** What the overview needs of one task of a report. {@code failed} names instances. */
    private record Finding(String task, Verdict verdict, Optional<Group> group, List<String> failed) {}

    private final DSLContext sql;
    private final Courses courses;
    private final Gradebook gradebook;
    private final Reports reports;

    /** By grading. A report takes long to read, and once it is whole, none of this changes. */
    private final Cache<Long, List<Finding>> findings = Caffeine.newBuilder()
            .maximumWeight(MOST_KEPT)
            .weigher((Long grading, List<Finding> found) ->
                    found.stream().mapToInt(one -> 1 + one.failed.size()).sum())
            .expireAfterAccess(Duration.ofHours(1))
            .build();

    public ClassResults(DSLContext sql, Courses courses, Gradebook gradebook, Reports reports) {
        this.sql = sql;
        this.courses = courses;
        this.gradebook = gradebook;
        this.reports = reports;
    }

    /** How many students have a verdict, or fail an instance, and one of their submissions. */
    public record Count<T>(T what, int students, long example) {
        private Count<T> plus(Count<T> more) {
            return new Count<>(what, students + more.students, example);
        }
    }

    /**
     * The students whose code has one diagnosis, and the smallest run that shows it.
     *
     * @param instance that run's number among the example's visible instances; -1 where only hidden ones fail
     */
    public record Group(Diagnosis diagnosis, int students, long example, int instance, long size) {
        private Group plus(Group more) {
            Group smaller = more.size < size ? more : this;
            return new Group(diagnosis, students + more.students, smaller.example, smaller.instance, smaller.size);
        }
    }

    /** Each list has the most common first. */
    public record OnTask(
            String id, int students, List<Count<Verdict>> verdicts, List<Group> groups, List<Count<String>> hardest) {}

    /** {@code waiting} is how many students are left out, because code of theirs that could count is not graded yet. */
    public record Overview(List<OnTask> tasks, int waiting) {}

    public Overview of(Assignment assignment) {
        LongFunction<Grade> grades = gradebook.all(assignment);
        Map<Long, Long> gradings = sql.select(SUBMISSION.ID, GRADING.ID)
                .from(GradingQueue.IN_FORCE)
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), GRADING.STATUS.eq(Status.GRADED.name()))
                .fetchMap(SUBMISSION.ID, GRADING.ID);
        Map<String, Map<Verdict, Count<Verdict>>> verdicts = new LinkedHashMap<>();
        Map<String, Map<String, Count<String>>> failures = new HashMap<>();
        Map<String, Map<Diagnosis, Group>> groups = new HashMap<>();
        int waiting = 0;
        for (Enrolment student : courses.students(sql, assignment.course())) {
            PartGrade code =
                    grades.apply(student.account().id()).part(Assignment.CODE).orElse(null);
            PartGrade.Attempt counting = code == null ? null : code.counting();
            if (code != null && !code.pending().isEmpty()) {
                waiting++;
            } else if (counting != null && gradings.containsKey(counting.id())) {
                for (Finding found : findings(gradings.get(counting.id()), counting.id())) {
                    count(verdicts, found.task, found.verdict, counting.id());
                    found.group.ifPresent(
                            group -> groups.computeIfAbsent(found.task, any -> new EnumMap<>(Diagnosis.class))
                                    .merge(group.diagnosis, group, Group::plus));
                    found.failed.forEach(name -> count(failures, found.task, name, counting.id()));
                }
            }
        }
        List<OnTask> tasks = new ArrayList<>();
        verdicts.forEach((id, counts) -> tasks.add(new OnTask(
                id,
                counts.values().stream().mapToInt(Count::students).sum(),
                commonest(counts, counts.size()),
                groups.getOrDefault(id, Map.of()).values().stream()
                        .sorted(Comparator.comparingInt(group -> -group.students))
                        .toList(),
                commonest(failures.getOrDefault(id, Map.of()), MOST_INSTANCES))));
        return new Overview(tasks, waiting);
    }

    /** It reads outside the cache's lock, since reading may wait for memory. */
    private List<Finding> findings(long grading, long submission) {
        List<Finding> found = findings.getIfPresent(grading);
        if (found == null) {
            try (HeapBudget.Scope memory = HeapBudget.part()) {
                found = reports.read(grading).tasks().stream()
                        .map(task -> new Finding(task.id(), task.verdict(), groupOf(task, submission), failed(task)))
                        .toList();
            }
            findings.put(grading, found);
        }
        return found;
    }

    private static List<String> failed(TaskReport task) {
        return task.instances().stream()
                .filter(instance -> instance.failed() && instance.listed())
                .map(instance -> instance.name() + (instance.hidden() ? " (hidden)" : ""))
                .toList();
    }

    /** Any counterexample is smaller than any listed instance. */
    private static Optional<Group> groupOf(TaskReport task, long submission) {
        Optional<InstanceReport> first = task.firstFailure();
        Optional<Diagnosis> diagnosis = first.flatMap(InstanceReport::cause).or(() -> Diagnosis.of(task.verdict()));
        Optional<Numbered<InstanceReport>> shown = Numbered.visible(task.instances()).stream()
                .filter(one -> one.item().cause().equals(diagnosis))
                .findFirst();
        long size = shown.map(Numbered::item)
                .map(run -> run.graph() == null
                        ? Integer.MAX_VALUE + run.expansions()
                        : run.graph().edges().size())
                .orElse(Long.MAX_VALUE);
        return diagnosis.map(cause ->
                new Group(cause, 1, submission, shown.map(Numbered::number).orElse(-1), size));
    }

    private static <T> void count(Map<String, Map<T, Count<T>>> counts, String task, T what, long submission) {
        counts.computeIfAbsent(task, any -> new LinkedHashMap<>())
                .merge(what, new Count<>(what, 1, submission), Count::plus);
    }

    private static <T> List<Count<T>> commonest(Map<T, Count<T>> counts, int most) {
        return counts.values().stream()
                .sorted(Comparator.comparingInt(count -> -count.students()))
                .limit(most)
                .toList();
    }
}
