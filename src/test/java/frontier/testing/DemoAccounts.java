package frontier.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.app.Demo;
import frontier.common.Unpacker;
import java.nio.file.Path;

/** The secrets that {@code --demo} wrote to a data folder. */
public record DemoAccounts(Path dataFolder) {
    public String password(String login) {
        return row(login)[2];
    }

    public String token(String login) {
        return row(login)[3];
    }

    private String[] row(String login) {
        return new String(Unpacker.readFile(dataFolder.resolve(Demo.ACCOUNTS_FILE)), UTF_8)
                .lines()
                .map(line -> line.split("\t", -1))
                .filter(row -> row[0].equals(login))
                .findFirst()
                .orElseThrow();
    }
}
