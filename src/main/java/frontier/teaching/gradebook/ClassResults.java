package frontier.teaching.gradebook;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.SUBMISSION;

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
public record ClassResults(DSLContext sql, Courses courses, Gradebook gradebook, Reports reports) {
    private static final int MOST_INSTANCES = 5;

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
                try (HeapBudget.Scope memory = HeapBudget.part()) {
                    for (TaskReport task :
                            reports.read(gradings.get(counting.id())).tasks()) {
                        count(verdicts, task, task.verdict(), counting.id());
                        groupOf(task, counting.id())
                                .ifPresent(group -> groups.computeIfAbsent(
                                                task.id(), any -> new EnumMap<>(Diagnosis.class))
                                        .merge(group.diagnosis, group, Group::plus));
                        task.instances().stream()
                                .filter(instance -> instance.failed() && instance.listed())
                                .map(instance -> instance.name() + (instance.hidden() ? " (hidden)" : ""))
                                .forEach(name -> count(failures, task, name, counting.id()));
                    }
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

    private static <T> void count(Map<String, Map<T, Count<T>>> counts, TaskReport task, T what, long submission) {
        counts.computeIfAbsent(task.id(), any -> new LinkedHashMap<>())
                .merge(what, new Count<>(what, 1, submission), Count::plus);
    }

    private static <T> List<Count<T>> commonest(Map<T, Count<T>> counts, int most) {
        return counts.values().stream()
                .sorted(Comparator.comparingInt(count -> -count.students()))
                .limit(most)
                .toList();
    }
}
