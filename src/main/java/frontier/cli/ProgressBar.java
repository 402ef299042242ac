package frontier.cli;

import frontier.engine.verify.Verifier;
import java.io.PrintWriter;

/** Draws progress on one line of a terminal. Anywhere else it writes a line for each stage. */
final class ProgressBar implements Verifier.Progress {
    private static final int WIDTH = 30;

    private final PrintWriter out;
    private final boolean terminal;
    private String lastStage = "";

    ProgressBar(PrintWriter out, boolean terminal) {
        this.out = out;
        this.terminal = terminal;
    }

    @Override
    public synchronized void update(String stage, int done, int total) {
        if (terminal) {
            int filled = WIDTH * done / total;
            out.printf("\r%-10s [%s%s] %d/%d    ", stage, "#".repeat(filled), " ".repeat(WIDTH - filled), done, total);
        } else if (!stage.equals(lastStage)) {
            out.println("Checking " + stage + " (" + total + ")");
        }
        lastStage = stage;
        out.flush();
    }

    synchronized void clear() {
        if (terminal) {
            out.print("\r" + " ".repeat(2 * WIDTH) + "\r");
            out.flush();
        }
    }
}
