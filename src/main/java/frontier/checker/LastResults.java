package frontier.checker;

import frontier.engine.judge.EarlierRuns;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.TaskReport;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.apache.commons.io.FileUtils;

/** Each task's last result, kept in a file from one run of the checker to the next. Losing the file costs only time. */
final class LastResults implements EarlierRuns {
    private record Kept(String inputs, List<InstanceReport> instances) implements Serializable {}

    private record Contents(String judge, Map<String, Kept> byTask) implements Serializable {}

    private final Path file;
    private final Contents contents;
    private final List<String> reused = new ArrayList<>();

    /** {@code checker} is the jar that has the judge and the set. Another one's results are not used. */
    LastResults(Path file, File checker) throws IOException {
        this.file = file;
        contents = new Contents(FileUtils.checksumCRC32(checker) + " " + Runtime.version(), new HashMap<>());
        try (ObjectInputStream in = new ObjectInputStream(new BufferedInputStream(Files.newInputStream(file)))) {
            if (in.readObject() instanceof Contents last && last.judge.equals(contents.judge)) {
                contents.byTask.putAll(last.byTask);
            }
        } catch (IOException | ClassNotFoundException | RuntimeException absentOrDamaged) {
            // Every task is run.
        }
    }

    @Override
    public Optional<Result> find(String taskId, String inputs) {
        Kept kept = contents.byTask.get(taskId);
        if (kept == null || !kept.inputs.equals(inputs)) {
            return Optional.empty();
        }
        reused.add(taskId);
        return Optional.of(new Result(kept.instances, null));
    }

    /** The ids of the tasks that were found. */
    List<String> reused() {
        return reused;
    }

    void keep(SubmissionRun.Visible visible) {
        for (TaskReport task : visible.report().tasks()) {
            String inputs = visible.inputs().get(task.id());
            if (inputs != null) {
                contents.byTask.put(task.id(), new Kept(inputs, task.instances()));
            }
        }
        try (ObjectOutputStream out =
                new ObjectOutputStream(new BufferedOutputStream(FileUtils.openOutputStream(file.toFile())))) {
            out.writeObject(contents);
        } catch (IOException unwritable) {
            // Every task is run next time.
        }
    }
}
