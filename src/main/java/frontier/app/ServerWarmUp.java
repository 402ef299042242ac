package frontier.app;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.common.Zips;
import frontier.common.memory.HeapBudget;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.judge.EarlierRuns;
import frontier.engine.judge.Examiner;
import frontier.engine.judge.GradingListener;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.reader.SetReader;
import frontier.engine.process.JudgeFault;
import frontier.engine.reference.ReferenceSolver;
import frontier.platform.database.StoredJson;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import org.slf4j.LoggerFactory;

/** Does, while a process that has just started has nothing else to do, what its first uploads would otherwise wait for. */
final class ServerWarmUp {
    static final Duration INTERVAL = Duration.ofSeconds(1);

    private static final int QUIET_LOOKS = 3;
    private static final int MOST_ASSIGNMENTS = 3;
    private static final String SET = "pathfinding";
    private static final String SOLUTION = "solutions/textbook/";

    private final Services services;
    private final Deque<Runnable> steps = new ArrayDeque<>();
    private int quietLooks;

    ServerWarmUp(Services services, Intake intake) {
        this.services = services;
        steps.add(() -> warmTheCompiler(intake));
        steps.add(() -> services.versions
                .newestInForce(MOST_ASSIGNMENTS)
                .forEach(version -> steps.addFirst(() -> prepare(version))));
    }

    /** Call it at intervals. A step that fails is not tried again, since an upload will meet the same fault and tell of it. */
    void look() {
        if (steps.isEmpty()) {
            return;
        }
        quietLooks = services.queue.isIdle() && services.pool.problem().isEmpty() ? quietLooks + 1 : 0;
        if (quietLooks >= QUIET_LOOKS) {
            try (HeapBudget.Scope memory = services.heap.open()) {
                steps.remove().run();
            } catch (JudgeFault | BadFileException e) {
                LoggerFactory.getLogger(ServerWarmUp.class).debug("A step of the warm-up failed", e);
            }
        }
    }

    private void warmTheCompiler(Intake intake) {
        SetFiles files = requireNonNull(SetFiles.bundled().get(SET));
        Upload sample = Upload.of(Upload.BUNDLE_NAME, Zips.pack(files.under(SOLUTION)));
        intake.keepWarm(sample.sources());
        steps.add(() -> grade(files, sample));
    }

    /** Reads a set and its references, and chooses its probes. */
    private void prepare(long version) {
        ReferenceTable references = services.versions.references(version);
        for (Task task : services.versions.set(version).codeTasks()) {
            ((Examiner) task.rules()).prepare(task, references.of(task));
        }
    }

    /** For the JIT's sake: a one-way search, a two-way one and a heuristic. */
    private void grade(SetFiles files, Upload sample) {
        ProblemSet set =
                SetReader.read(services.catalog, files, SetReader.LOCAL_SEED).only(List.of("astar", "mm", "octile"));
        try (SubmissionRun run = services.judge.load(set, new ReferenceSolver(services.catalog), () -> sample)) {
            StoredJson.write(
                    run.visible(new GradingListener() {}, EarlierRuns.NONE).report());
        }
    }
}
