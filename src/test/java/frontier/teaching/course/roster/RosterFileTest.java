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

    private static List<Map.Entry<String, Person>> read(byte[] file) {
        return RosterFile.read("r.csv", file).rows().stream()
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
            zoe,Zoe;ben,Ben                       | no line has the heading "login" or "email"
            login,name                            | no student
            login,username;a,b                    | line 1: the columns "login" and "username" mean the same
            login,name;zoe,Álvarez, Zoë           | line 2: there are more values than headings
            name,email,login;Álvarez, Zoë,z@e.org | line 2: "Zoë" is not an email address
            login,name;zoe,Zoe;;,Ben              | line 4: this row has no login
            login,name;zoe,Zoe;ZOE,Zed            | line 3: the login zoe is on line 2 too
            login,id;a,1;b,1                      | line 3: the ID 1 is on line 2 too
            login,id;a,1.23457E+11                | line 2: a spreadsheet has turned the ID into the number
            login,name;zoe,"Zoe;ben,Ben           | line 2: a quotation mark is not closed
            login,name;two words,Zoe;a b,Ben      | line 3: "a b" cannot be a login
            """)
    void aFileThatCouldBeMisreadIsRefusedWithItsLine(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n')))
                .isInstanceOf(BadFileException.class)
                .hasMessageContaining(message);
    }

    @Test
    void aRowWithAnotherRoleIsPassedOverWithANote() {
        RosterFile file = RosterFile.read("r.csv", "login,role\nzoe,Student\nprof,Teacher\n".getBytes(UTF_8));

        assertThat(file.rows()).extracting(RosterFile.Row::login).containsExactly("zoe");
        assertThat(file.skipped().values()).singleElement().asString().contains("Line 3", "prof");
    }

    @Test
    void besideASurnameNameIsTheFirstNameAndUnknownColumnsAreListed() {
        RosterFile file = RosterFile.read(
                "r.csv", "Name,Surname,email,Matricule\nAnn Marie,Lee,a@example.org,7\n".getBytes(UTF_8));

        assertThat(file.rows().get(0).person().lastNameFirst()).isEqualTo("Lee, Ann Marie");
        assertThat(file.ignored()).containsExactly("Matricule");
    }
}
