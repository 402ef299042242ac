package frontier.engine.intake;

/** Where a task's run begins, or why it cannot. */
public sealed interface Entry {
    /** The task's class, by binary name. */
    record Found(String className) implements Entry {}

    /** No class has the task's name. */
    record Absent(String message) implements Entry {}

    /** The class is there, but did not compile or cannot be used. */
    record Unusable(String message) implements Entry {}
}
