package frontier.web;

import static frontier.platform.database.schema.Tables.AUDIT_ENTRY;
import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.teaching.assignment.Assignment;
import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.OnSite;
import frontier.testing.Site;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.function.BiFunction;
import org.apache.commons.lang3.ArrayUtils;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

/** No form of staff's overwrites what has changed since it was opened. */
class StaleFormsIT extends OnSite {
    private Assignment assignment;

    @BeforeEach
    void assign() {
        assignment = site.assign(Contest.set());
    }

    private static String stampIn(String page, String field) {
        return requireNonNull(StringUtils.substringBetween(page, "name=\"" + field + "\" value=\"", "\""));
    }

    /** Two people open a page. The second to send its form is refused, and is then shown a form that works. */
    private String clash(String page, String field, String action, List<String> first, List<String> second) {
        Http admin = site.browser("admin");
        BiFunction<List<String>, String, HttpResponse<String>> send = (fields, stamp) ->
                admin.submit(page + action, ArrayUtils.addAll(fields.toArray(String[]::new), field, stamp));
        String opened = stampIn(admin.get(page).body(), field);
        assertThat(send.apply(first, opened).statusCode()).isEqualTo(303);
        int actions = site.sql.fetchCount(AUDIT_ENTRY);
        HttpResponse<String> refused = send.apply(second, opened);
        assertThat(refused.statusCode()).isEqualTo(409);
        assertThat(refused.body()).contains("since you opened this page");
        assertThat(site.sql.fetchCount(AUDIT_ENTRY)).isEqualTo(actions);
        assertThat(send.apply(second, stampIn(refused.body(), field)).statusCode())
                .isEqualTo(303);
        return refused.body();
    }

    @Test
    void terms() {
        assertThat(clash(
                        Site.page(assignment) + "/terms",
                        "seen",
                        "",
                        List.of("counting", "best", "hidden", "2025-01-01T10:00"),
                        List.of("counting", "best", "hidden", "", "quota", "5")))
                .as("the form that is shown again has the release")
                .contains("value=\"2025-01-01T10:00\"");
    }

    @Test
    void aFormThatIsRefusedForASlipStaysStale() {
        String page = Site.page(assignment) + "/terms";
        Http admin = site.browser("admin");
        String opened = stampIn(admin.get(page).body(), "seen");
        site.setTerms(assignment, "hidden", "2025-01-01T10:00");
        assertThat(stampIn(
                        admin.submit(page, "counting", "best", "quota", "many", "seen", opened)
                                .body(),
                        "seen"))
                .isEqualTo(opened);
    }

    @Test
    void extensionsAndOverrides() {
        String page =
                Site.page(assignment) + "/gradebook/" + site.account("ann").id();
        clash(
                page,
                "seenExtension",
                "/extension",
                List.of("due", "2025-01-09T10:00"),
                List.of("due", "2025-01-02T10:00"));
        clash(page, "seenExtension", "/extension", List.of("due", "2025-01-10T10:00"), List.of("remove", "1"));
        clash(
                page,
                "seenOverrides",
                "/override",
                List.of("points", "2", "reason", "A"),
                List.of("points", "1", "reason", "B"));
        clash(page, "seenOverrides", "/override", List.of("points", "0", "reason", "C"), List.of("remove", "1"));
    }

    @Test
    void settingsRolesAndTheJoinCode() {
        clash(
                Site.COURSE + "/settings",
                "seen",
                "",
                List.of("title", "New", "zone", "America/Edmonton"),
                List.of("title", "AI", "zone", "America/Edmonton"));
        clash(
                Site.COURSE + "/roster/people/" + site.account("cyd").id(),
                "seen",
                "/role",
                List.of("role", "ta"),
                List.of("role", "student"));
        clash(Site.COURSE + "/roster", "seen", "/join-code", List.of(), List.of("off", "1"));
    }

    @Test
    void publishing() {
        String first = Site.page(assignment) + "/versions/1";
        Runnable correct =
                () -> site.api("admin").upload("PUT", Site.api(assignment), "s.zip", Contest.zip(Contest.yaml("")));
        correct.run();
        String opened = stampIn(site.browser("admin").get(first).body(), "seen");
        correct.run();
        assertThat(site.browser("admin")
                        .submit(first + "/publish", "seen", opened)
                        .statusCode())
                .isEqualTo(409);
        assertThat(site.services.versions.ordinal(
                        site.services.assignments.get(assignment.id()).versionId()))
                .isEqualTo(3);
    }
}
