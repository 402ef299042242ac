package frontier.teaching.course.roster;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a roster's column holds, and the headings that plain files, Canvas and Moodle give it. */
enum Column {
    LOGIN("login", "username", "sisloginid", "loginid", "netid", "user"),
    EMAIL("email", "emailaddress", "mail"),
    NAME("name", "fullname", "student", "studentname"),
    FIRST_NAME("firstname", "givenname", "first"),
    LAST_NAME("lastname", "surname", "familyname", "last"),
    STUDENT_ID("studentid", "sisuserid", "idnumber", "studentnumber", "studentno", "sid"),
    /** Canvas's own number for a student. In other files a bare "ID" is the student's. */
    ID("id"),
    SECTION("section", "sections", "group", "groups"),
    ROLE("role", "roles");

    private final String headings;

    Column(String... headings) {
        this.headings = " " + String.join(" ", headings) + " ";
    }

    static Optional<Column> headed(String heading) {
        return Arrays.stream(values())
                .filter(column -> column.headings.contains(" " + key(heading) + " "))
                .findFirst();
    }

    static String key(String heading) {
        return Normalizer.normalize(heading, Normalizer.Form.NFKC)
                .toLowerCase(Locale.ROOT)
                .replaceAll("[^\\p{L}\\p{N}]", "");
    }
}
