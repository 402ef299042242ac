package frontier.testing;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.cli.Main;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.Arrays;

/** What a command of the command line did. */
public record Cli(int status, String output) {
    public static Cli run(Object... words) {
        StringWriter output = new StringWriter();
        PrintWriter writer = new PrintWriter(output, true);
        return new Cli(
                Main.run(
                        writer,
                        writer,
                        Arrays.stream(words).map(Object::toString).toArray(String[]::new)),
                output.toString());
    }

    /** The output of a command that must have worked. */
    public String succeeded() {
        assertThat(status).as(output).isZero();
        return output;
    }

    /** The output of a command that must have failed, and without a stack trace. */
    public String failed() {
        assertThat(status).as(output).isEqualTo(2);
        assertThat(output).doesNotContain("\tat ");
        return output;
    }
}
