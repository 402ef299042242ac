package frontier.web.view;

import frontier.common.Decimals;
import frontier.engine.problemset.Task;

/** A task as the assignment page lists it. */
public record TaskOutline(String id, String className, String api, String points) {
    public static TaskOutline of(Task task) {
        return new TaskOutline(
                task.id(),
                task.className(),
                task.isCode() ? task.api().getSimpleName() : "",
                (task.scoring().bonus() ? "+" : "")
                        + Decimals.show(task.scoring().points()));
    }
}
