package frontier.engine.process;

/** The judge or its machine failed. This is never a verdict: the work must be tried again. */
public class JudgeFault extends RuntimeException {
    public JudgeFault(String message) {
        super(message);
    }

    public JudgeFault(String message, Throwable cause) {
        super(message + ": " + cause.getMessage(), cause);
    }
}
