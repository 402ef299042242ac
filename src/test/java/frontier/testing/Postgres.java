package frontier.testing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import frontier.teaching.account.Secrets;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Map;

/** The throwaway PostgreSQL server whose JDBC address, user and password included, is in FRONTIER_TEST_POSTGRES. */
public final class Postgres {
    private Postgres() {}

    /** Makes an empty database, and returns the settings that name it. Without a server the test is skipped, except under CI. */
    public static Map<String, String> newDatabase() {
        String server = System.getenv("FRONTIER_TEST_POSTGRES");
        assumeTrue(server != null || System.getenv("CI") != null, "FRONTIER_TEST_POSTGRES names no server");
        assertThat(server).as("FRONTIER_TEST_POSTGRES").isNotNull();
        String name = "frontier_" + Secrets.password();
        try (Connection connection = DriverManager.getConnection(server);
                Statement statement = connection.createStatement()) {
            statement.execute("create database " + name);
        } catch (SQLException e) {
            throw new IllegalStateException(e);
        }
        return Map.of("FRONTIER_DATABASE_URL", server.replaceFirst("(//[^/]+/)[^?]*", "$1" + name));
    }
}
