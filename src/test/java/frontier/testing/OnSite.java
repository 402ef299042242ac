package frontier.testing;

import java.io.IOException;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

/** Tests that share one {@link Site}. Each makes an assignment of its own. A subclass can put them on PostgreSQL. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
public abstract class OnSite {
    protected Site site;

    protected Map<String, String> environment() {
        return Map.of();
    }

    @BeforeAll
    void openSite(@TempDir Path data) throws IOException {
        site = new Site(data, environment()).grading();
    }

    @AfterEach
    void releaseClock() {
        site.clock.release();
    }

    @AfterAll
    void closeSite() throws IOException {
        if (site != null) {
            site.close();
        }
    }
}
