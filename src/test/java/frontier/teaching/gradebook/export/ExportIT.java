package frontier.teaching.gradebook.export;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Member;
import frontier.teaching.course.roster.RosterPlan;
import frontier.testing.Contest;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.testing.OnSite;
import frontier.testing.Sets;
import frontier.testing.Site;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Grades and sources for other programs. */
public class ExportIT extends OnSite {
    private Assignment assignment;

    @BeforeAll
    void fillTheCourse() {
        Member admin = site.member("admin");
        String roster = """
                login,first name,last name,email,student id,section
                ann,=1+1,+Archer,ann@example.org,007,-A
                bob,@Bob,-Baker,bob@example.org,008,"Lab, 2"
                cyd,Cyd,Cole,,,
                dee,Dee,Dunn,dee@example.org,009,
                """;
        site.services.rosterImports.apply(
                admin,
                site.services
                        .rosterImports
                        .preview(admin, "r.csv", roster.getBytes(UTF_8))
                        .key(),
                true,
                RosterPlan.Pair::likely);
        assignment = site.assign(Sets.files(
                Contest.yaml("").replace("Two tasks", "=Final Score"), Map.of("starter/First.java", "class First {}")));
        byte[] first = Java.solver("First", "", "").getBytes(UTF_8);
        site.graded(
                "ann",
                assignment,
                Zips.pack(Map.of(
                        "p/src/First.java",
                        first,
                        "p/old/First.java",
                        first,
                        "p/src/Notes.java",
                        "class Notes { to do".getBytes(UTF_8),
                        "p/src/frontier/api/Step.java",
                        new byte[] {' '})));
        site.graded("bob", assignment, Contest.right());
        site.uploadPdf("bob", assignment);
        site.graded("dee", assignment, Contest.right());
        site.services.memberships.drop(
                admin,
                site.services
                        .courses
                        .enrolment(site.sql, admin.course(), site.account("dee").id())
                        .orElseThrow(),
                null);
    }

    private List<String> export(String format) {
        return site.api("ta")
                .get("/api/v1" + Site.COURSE + "/grades.csv?format=" + format)
                .body()
                .lines()
                .toList();
    }

    @Test
    void noSubmissionIsBlankUntilTheCloseAndThenZeroAndAPendingMarkIsNeverANumber() {
        site.setTerms(assignment);
        assertThat(export("plain"))
                .containsExactly(
                        "login,name,email,student id,section,a1,a1: Code,a1: Code days late,a1: report,a1: report days late",
                        "ann,'=1+1 +Archer,ann@example.org,007,'-A,1,1,0,,",
                        "bob,'@Bob -Baker,bob@example.org,008,\"Lab, 2\",,2,0,,0",
                        "cyd,Cyd Cole,,,,,,,,");

        site.setTerms(assignment, "closes", "2020-01-01T00:00");
        assertThat(export("plain")).endsWith("cyd,Cyd Cole,,,,0,0,,0,");
        assertThat(export("canvas"))
                .containsExactly(
                        "Student,ID,SIS User ID,SIS Login ID,Section,'=Final-Score",
                        "Points Possible,,,,,6",
                        "\"'+Archer, =1+1\",,007,ann,'-A,1",
                        "\"Cole, Cyd\",,,cyd,,0");
        assertThat(export("brightspace"))
                .containsExactly("OrgDefinedId,'=Final Score Points Grade,End-of-Line Indicator", "#007,1,#");
        assertThat(export("moodle"))
                .containsExactly(
                        "First name,Last name,ID number,Email address,Username,'=Final Score",
                        "'=1+1,'+Archer,007,ann@example.org,ann,1");
    }

    @Test
    void noFileForCanvasOrMoodleHasABlankAndThePageSaysWhatIsLeftOut(@TempDir Path data) throws IOException {
        try (Site own = new Site(data, environment()).grading()) {
            List<Assignment> three =
                    Stream.generate(() -> own.assign(Contest.set())).limit(3).toList();
            own.graded("ann", three.get(0), Contest.right());
            own.graded("bob", three.get(0), Contest.right());
            own.graded("ann", three.get(1), Contest.wrong());
            Http ta = own.browser("ta");
            String all = ta.get(Site.COURSE + "/export").body();
            assertThat(StringUtils.substringBetween(all, "id=\"left-out\"", "</section>"))
                    .contains("no one has a total yet", "Bob Baker", "Cyd Cole")
                    .doesNotContain("Archer");
            assertThat(linked(ta, all, "canvas").skip(1))
                    .containsExactly("Points Possible,,,,,6,6", "\"Archer, Ann\",,,ann,,2,1");
            assertThat(linked(ta, all, "moodle").skip(1)).containsExactly("Ann,Archer,,,ann,2,1");

            String one = ta.get(Site.COURSE + "/export?assignment=a1").body();
            assertThat(one)
                    .as("no control can show another choice than the links have")
                    .doesNotContain("<select");
            assertThat(linked(ta, one, "canvas").skip(2))
                    .containsExactly("\"Archer, Ann\",,,ann,,2", "\"Baker, Bob\",,,bob,,2");
        }
    }

    private static Stream<String> linked(Http reader, String page, String format) {
        String query =
                StringUtils.substringBetween(page, "/grades.csv?", "format=").replace("&amp;", "&");
        return reader.get(Site.COURSE + "/grades.csv?" + query + "format=" + format)
                .body()
                .lines();
    }

    @Test
    void thePageListsPendingMarksAndUnmatchedStudentsFirst() {
        String page = site.browser("ta").get(Site.COURSE + "/export").body();

        assertThat(StringUtils.substringBetween(page, "id=\"pending\"", "</section>"))
                .contains("@Bob", "report")
                .doesNotContain("Archer");
        assertThat(StringUtils.substringBetween(page, "id=\"not-in-moodle\"", "</div>"))
                .contains("Cyd Cole")
                .doesNotContain("Archer");
        assertThat(StringUtils.substringBetween(page, "id=\"not-in-canvas\"", "</div>"))
                .contains("Cyd Cole");
        assertThat(export("excel").toString()).contains("one of plain, canvas, moodle");
    }

    @Test
    void passwordLinksKeepNamesAsTextToo() {
        assertThat(site.browser("admin").submit(Site.COURSE + "/roster/links").body())
                .contains("\nann,'=1+1 +Archer,", "\nbob,'@Bob -Baker,");
    }

    @Test
    void sourcesComeInAFolderAStudentBesideTheStarterCode() throws IOException, InterruptedException {
        var files = new Unpacker(any -> true)
                .zip("sources", site.browser("ta").download(Site.page(assignment) + "/sources.zip"));

        assertThat(files)
                .containsOnlyKeys(
                        "starter/First.java",
                        "submissions/ann/First.java",
                        "without-source.txt",
                        "not-compiled.txt",
                        "not-compiled/submissions/ann/Notes.java");
        assertThat(files.get("not-compiled.txt")).asString(UTF_8).isEqualTo("submissions/ann/Notes.java\n");
        assertThat(files.get("without-source.txt")).asString(UTF_8).isEqualTo("bob\n");
    }
}
