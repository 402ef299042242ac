package frontier;

import frontier.teaching.course.roster.RosterTest;
import frontier.teaching.gradebook.GradesTest;
import frontier.teaching.gradebook.export.ExportTest;
import frontier.teaching.grading.QueueTest;
import frontier.teaching.grading.TwoStagesTest;
import frontier.teaching.leaderboard.LeaderboardTest;
import frontier.teaching.regrade.RegradeTest;
import frontier.testing.Postgres;
import frontier.web.RouteAccessTest;
import frontier.web.ServerTest;
import java.util.Map;
import org.junit.jupiter.api.Nested;

/** The tests that use a database, again on PostgreSQL. */
class OnPostgresTest {
    @Nested
    class Server extends ServerTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Routes extends RouteAccessTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Grades extends GradesTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Exports extends ExportTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Boards extends LeaderboardTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Regrading extends RegradeTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Rosters extends RosterTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Queueing extends QueueTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }

    @Nested
    class Stages extends TwoStagesTest {
        @Override
        protected Map<String, String> environment() {
            return Postgres.newDatabase();
        }
    }
}
