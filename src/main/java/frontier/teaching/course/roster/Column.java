package frontier.teaching.course.roster;

import java.text.Normalizer;
import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** What a roster's column holds, and the headings that plain files, Canvas, Moodle and Brightspace give it. */
public enum Column {
    LOGIN("Login", "login", "username", "sisloginid", "loginid", "netid", "user"),
    EMAIL("Email address", "email", "emailaddress", "mail"),
    NAME("Whole name", "name", "fullname", "student", "studentname"),
    FIRST_NAME("First name", "firstname", "givenname", "first"),
    LAST_NAME("Last name", "lastname", "surname", "familyname", "last"),
    STUDENT_ID("Student ID", "studentid", "sisuserid", "idnumber", "studentnumber", "studentno", "sid", "orgdefinedid"),
    /** Canvas's own number for a student. In other files a bare "ID" is the student's. */
    ID("Canvas ID", "id"),
    SECTION("Section", "section", "sections", "group", "groups", "sectionmembership"),
    ROLE("Role", "role", "roles");

    private final String title;
    private final String headings;

    Column(String title, String... headings) {
        this.title = title;
        this.headings = " " + String.join(" ", headings) + " ";
    }

    public String title() {
        return title;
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
