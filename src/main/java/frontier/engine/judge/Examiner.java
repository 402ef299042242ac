package frontier.engine.judge;

import java.util.List;

/** Judges one kind of task. */
interface Examiner {
    /** Rules on a task's visible instances, or on its hidden ones. Those that it passes over stay {@code NOT_RUN}. */
    void examine(List<InstanceResultBuilder> results);
}
