package frontier.teaching.course.roster;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.common.BadFileException;
import frontier.teaching.course.Person;
import java.text.Normalizer;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class RosterFileTest {
    private static final String CLEAN = """
            login,name,email,student id,section
            zoe,"Álvarez, Zoë",zoe@example.org,0012345,Lab 1
            ben,Ben Okafor,ben@example.org,0000007,
            """;

    private static RosterFile of(byte[] file) {
        return RosterFile.of(RosterSheet.read("r.csv", file));
    }

    private static List<Map.Entry<String, Person>> read(byte[] file) {
        return of(file).rows().stream()
                .map(row -> Map.entry(row.login(), row.person()))
                .toList();
    }

    private static List<Map.Entry<String, Person>> read(String text) {
        return read(text.getBytes(UTF_8));
    }

    @Test
    void aPlainFile() {
        assertThat(read(CLEAN))
                .containsExactly(
                        Map.entry("zoe", new Person("Zoë", "Álvarez", "zoe@example.org", "0012345", "", "Lab 1")),
                        Map.entry("ben", new Person("Ben", "Okafor", "ben@example.org", "0000007", "", "")));
    }

    static Stream<String> savedOtherwise() {
        return Stream.of(
                "\ufeff" + CLEAN.replace("\n", "\r\n"),
                CLEAN.replace("\n", "\r"),
                CLEAN.replaceAll(",(?! )", ";").replace("\"", ""),
                "Email:,jane@example.org\n" + CLEAN,
                "sep=;\n" + CLEAN.replaceAll(",(?! )", ";"),
                CLEAN.replaceAll(",(?! )", "\t"),
                "Class list, \"Fall\" term,,,\n\n" + CLEAN,
                CLEAN.replace("login,name,email,student id", "LOGIN, Name ,E-Mail,Student_ID")
                        .replace("zoe", "Zoe"),
                CLEAN.replace("\n", "\n,,,,\n\n"),
                CLEAN.replace("\n", ",,\n"),
                Normalizer.normalize(CLEAN, Normalizer.Form.NFD).replace("Ben O", "Ben\u00a0O"),
                CLEAN.replace("0012345", "=\"0012345\""),
                CLEAN + CLEAN);
    }

    @ParameterizedTest
    @MethodSource
    void savedOtherwise(String variant) {
        assertThat(read(variant)).isEqualTo(read(CLEAN));
    }

    @Test
    void excelsUnicodeTextIsReadAndItsOldEncodingIsNamed() {
        assertThat(read(CLEAN.getBytes(java.nio.charset.StandardCharsets.UTF_16)))
                .isEqualTo(read(CLEAN));
        assertThatThrownBy(() -> read(CLEAN.getBytes(ISO_8859_1))).hasMessageContaining("not UTF-8");
    }

    @Test
    void canvas() {
        assertThat(read("""
                        Student,ID,SIS User ID,SIS Login ID,Section,Search (12),Current Score
                        ,,,,,Manual Posting,
                        "    Points Possible",,,,,9.00,(read only)
                        "Álvarez, Zoë",101,0012345,zalvarez,Lab 1,8.5,94
                        "Student, Test",999,,0f3c9a,Lab 1,,
                        """))
                .containsExactly(Map.entry("zalvarez", new Person("Zoë", "Álvarez", "", "0012345", "101", "Lab 1")));
    }

    @ParameterizedTest
    @ValueSource(strings = {"\"Last name\"", "Surname"})
    void moodle(String lastName) {
        assertThat(
                        read(
                                "\ufeff\"First name\"," + lastName
                                        + ",\"ID number\",\"Email address\",Groups\nAnna Lena,\"de la Cruz\",007,Anna@example.org,\"A, B\"\n"))
                .containsExactly(Map.entry(
                        "anna@example.org",
                        new Person("Anna Lena", "de la Cruz", "anna@example.org", "007", "", "A, B")));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            login,name                            | no student
            login,name;zoe,Álvarez, Zoë           | line 2: there are more values than headings
            name,email,login;Álvarez, Zoë,z@e.org | line 2: "Zoë" is not an email address
            login,name;;,Ben                      | line 3: Ben has no login
            login,name;zoe,Zoe;ZOE,Zed            | line 3: the login zoe is on line 2 too
            login,id;a,1;b,1                      | line 3: the ID 1 is on line 2 too
            login,id;a,1.23457E+11                | line 2: a spreadsheet has turned the ID into the number
            login,name;zoe,"Zoe;ben,Ben           | line 2: a quotation mark is not closed
            login,name;two words,Zoe;a b,Ben      | line 3: "a b" cannot be a login
            """)
    void aFileWithNoSoundRowIsRefusedWithItsLines(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRowWithAnotherRoleIsPassedOverWithANote() {
        RosterFile file = of("login,role\nzoe,Student\nprof,Teacher\n".getBytes(UTF_8));

        assertThat(file.rows()).extracting(RosterFile.Row::login).containsExactly("zoe");
        assertThat(file.skipped())
                .extracting(RosterFile.Skipped::note)
                .singleElement()
                .asString()
                .contains("Line 3", "prof");
    }

    @Test
    void besideASurnameNameIsTheFirstNameAndUnknownColumnsAreListed() {
        RosterFile file = of("Name,Surname,email,Matricule\nAnn Marie,Lee,a@example.org,7\n".getBytes(UTF_8));

        assertThat(file.rows().get(0).person().lastNameFirst()).isEqualTo("Lee, Ann Marie");
        assertThat(file.notes()).containsExactly("These columns are not read: Matricule.");
    }

    @Test
    void canvasWithSeparateNamesInAnotherLanguageAndRowsThatItCannotUse() {
        RosterFile file =
                of("""
                LastName;FirstName;ID;SIS Login ID;Section
                    Points Possible;;;;
                Marchand;Zoé;11;zt1;%s
                Guest;Ira;13;;L1
                test;Étudiant;14;%s;L1
                """.formatted("Lecture A1 and ".repeat(20), "0f".repeat(20)).getBytes(UTF_8));
        assertThat(file.rows()).singleElement().satisfies(row -> {
            assertThat(row.person().lastNameFirst()).isEqualTo("Marchand, Zoé");
            assertThat(row.person().section()).hasSize(200).startsWith("Lecture A1");
        });
        assertThat(file.notes()).singleElement().asString().contains("Line 3", "are cut");
        assertThat(file.skipped())
                .extracting(RosterFile.Skipped::note)
                .containsExactly(
                        "Line 4 is passed over: Ira Guest has no login and no email address.",
                        "Line 5 is passed over: Étudiant test is a placeholder, and no real student.");
    }

    @Test
    void brightspace() {
        Person zoe = new Person("Zoé", "Marchand", "zt1@example.edu", "0012345", "", "");
        assertThat(read("""
                OrgDefinedId,Username,Last Name,First Name,Email,Lab Points Grade <Numeric MaxPoints:9>,End-of-Line Indicator
                #0012345,#zt1,Marchand,Zoé,zt1@example.edu,8,#
                #demo,#demo.student,Student,Demo,,,#
                """)).containsExactly(Map.entry("zt1", zoe));
        assertThat(
                        read(
                                "OrgDefinedId,Last Name,First Name,Email,End-of-Line Indicator\n#0012345,Marchand,Zoé,zt1@example.edu,#"))
                .containsExactly(Map.entry("zt1@example.edu", zoe));
    }

    @Test
    void rowsOfOnePersonAreMergedAndRowsThatDisagreeAreBothPassedOver() {
        RosterFile file = of("""
                login,name,id,section
                zoe,Zoë Álvarez,,Lecture
                ben,Ben,2,
                zoe,"Alvarez, Zoe",1,Lab 1
                ben,Bea,3,
                """.getBytes(UTF_8));
        assertThat(file.rows())
                .containsExactly(
                        new RosterFile.Row(2, "zoe", new Person("Zoë", "Álvarez", "", "1", "", "Lecture, Lab 1")));
        assertThat(file.skipped()).extracting(RosterFile.Skipped::line).containsExactly(3, 5);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            Liste des inscrits/Prénom,Nom,Adresse de courriel/Zoé,Marchand,zt1@example.edu | true  | No column has a heading
            Zoé;Marchand;zt1@example.edu/Ira;Guest;ig@example.edu                          | false | No column has a heading
            Zoé,Marchand,zt1@example.edu,/Ira,Guest,ig@example.edu,Lab 1                    | false | No column has a heading
            login,username,mail/Zoé,Marchand,zt1@example.edu                               | true  | "login" and "username" could mean the same
            """)
    void columnsThatAreNotPlainAreAskedAbout(String lines, boolean headed, String doubt) {
        RosterSheet sheet = RosterSheet.read("r.csv", lines.replace('/', '\n').getBytes(UTF_8));
        assertThat(sheet.doubt()).contains(doubt);
        assertThat(sheet.headed()).isEqualTo(headed);
        assertThat(sheet.samples().get(2).read()).isEqualTo(Column.EMAIL);
        RosterSheet told = sheet.choosing(Map.of(0, Column.FIRST_NAME, 1, Column.LAST_NAME, 2, Column.EMAIL), headed);
        assertThat(RosterFile.of(told).rows().get(0).person())
                .isEqualTo(new Person("Zoé", "Marchand", "zt1@example.edu", "", "", ""));
    }
}
