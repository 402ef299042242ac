package frontier.runner.wire;

import frontier.domain.Space;

/** An order from the judge to a runner. */
public sealed interface Request {
    /** Holds a submission's files for the tasks that follow. */
    record Load(Program program) implements Request {}

    /** Starts a task in a fresh class loader. The runner answers that it is ready. */
    record Begin(String className, boolean twoWay) implements Request {}

    /** Runs a new solver of the current task on one instance. The runner answers with one {@link Run}. */
    record Solve(Space space, Budget budget) implements Request {}
}
