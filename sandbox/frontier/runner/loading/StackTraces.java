package frontier.runner.loading;

import java.util.Arrays;
import java.util.stream.Collectors;

/** Describes what a solver threw, in terms of its own code. */
public final class StackTraces {
    private static final int MOST_FRAMES = 8;
    private static final int MOST_CAUSES = 3;
    private static final int MOST_MESSAGE_CHARS = 400;

    private StackTraces() {}

    /** The throwable and its causes. Their methods may be student code, which may throw in turn. */
    public static String describe(Throwable thrown) {
        StringBuilder text = new StringBuilder();
        Throwable next = thrown;
        for (int shown = 0; next != null && shown < MOST_CAUSES; shown++) {
            text.append(shown == 0 ? "" : "\nCaused by ").append(next.getClass().getName());
            try {
                String message = next.getMessage();
                if (message != null) {
                    text.append(": ").append(message, 0, Math.min(message.length(), MOST_MESSAGE_CHARS));
                }
                text.append(studentFrames(next));
                next = next.getCause();
            } catch (Throwable another) {
                return text.append(" (which threw again when asked for its details)")
                        .toString();
            }
        }
        return text.toString();
    }

    /** The first few frames that are in the submission, each on a new line. */
    public static String studentFrames(Throwable thrown) {
        return Arrays.stream(thrown.getStackTrace())
                .filter(frame -> SubmissionLoader.NAME.equals(frame.getClassLoaderName()))
                .map(StackTraces::line)
                .distinct()
                .limit(MOST_FRAMES)
                .collect(Collectors.joining());
    }

    private static String line(StackTraceElement frame) {
        String file = frame.getFileName() == null ? "unknown source" : frame.getFileName();
        String place = frame.getLineNumber() > 0 ? file + ":" + frame.getLineNumber() : file;
        return "\n    at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")";
    }
}
