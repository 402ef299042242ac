package frontier.teaching.course;

import static frontier.platform.database.schema.Tables.MEMBERSHIP;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.function.BiConsumer;
import java.util.function.Function;
import org.apache.commons.lang3.StringUtils;

/** What a course's roster says of someone. What it does not say is empty. */
public record Person(
        String firstName, String lastName, String email, String studentId, String canvasId, String section) {
    /** Someone of whom only a name is known. It may be "Last, First"; otherwise its last word is taken as the last name. */
    public static Person named(String name) {
        String clean = UserInput.clean(name);
        int comma = clean.indexOf(',');
        int space = clean.lastIndexOf(' ');
        String first = comma >= 0 ? clean.substring(comma + 1) : clean.substring(0, space + 1);
        String last = comma >= 0 ? clean.substring(0, comma).strip() : clean.substring(space + 1);
        return new Person(first.strip(), last, "", "", "", "");
    }

    /** What an administrator has typed of someone. */
    public Person edited(String first, String last, String address, String id, String sections) {
        Person person = new Person(
                UserInput.optionalLine("The first name", first),
                UserInput.optionalLine("The last name", last),
                validEmail(UserInput.clean(address)),
                UserInput.optionalLine("The student ID", id),
                canvasId,
                UserInput.optionalLine("The section", sections));
        UserInput.line("The name", person.name());
        return person;
    }

    /** It may be empty. */
    public static String validEmail(String email) {
        if (!email.isEmpty() && !email.matches("[^\\s@]+@[^\\s@]+")) {
            throw RefusedException.invalid(BadFileException.quote(email) + " is not an email address.");
        }
        return UserInput.optionalLine("The email address", email.toLowerCase(Locale.ROOT));
    }

    public static Person of(org.jooq.Record row) {
        return new Person(
                row.get(MEMBERSHIP.FIRST_NAME),
                row.get(MEMBERSHIP.LAST_NAME),
                row.get(MEMBERSHIP.EMAIL),
                row.get(MEMBERSHIP.STUDENT_ID),
                row.get(MEMBERSHIP.CANVAS_ID),
                row.get(MEMBERSHIP.SECTION));
    }

    public String name() {
        return (firstName + " " + lastName).strip();
    }

    public String lastNameFirst() {
        return firstName.isEmpty() || lastName.isEmpty() ? name() : lastName + ", " + firstName;
    }

    /** Whether two ways of writing a name differ in no more than case, accents and the order "Last, First". */
    public static boolean isSameName(String one, String other) {
        return nameKey(one).equals(nameKey(other));
    }

    /** What two such names have in common. */
    public static String nameKey(String name) {
        return StringUtils.stripAccents(named(name).name()).toLowerCase(Locale.ROOT);
    }

    public Person inSection(String other) {
        return new Person(firstName, lastName, email, studentId, canvasId, other);
    }
    /** Each change from this to another, in words. */
    public List<String> differences(Person after) {
        List<String> what = new ArrayList<>();
        BiConsumer<String, Function<Person, String>> compare = (label, field) -> {
            String old = field.apply(this);
            if (!old.equals(field.apply(after))) {
                what.add(label
                        + (old.isEmpty() ? " " : " " + old + " → ")
                        + StringUtils.defaultIfEmpty(field.apply(after), "none"));
            }
        };
        compare.accept("name", Person::lastNameFirst);
        compare.accept("email", Person::email);
        compare.accept("ID", Person::studentId);
        compare.accept("Canvas ID", Person::canvasId);
        compare.accept("section", Person::section);
        return what;
    }

    /** A spreadsheet strips an ID's leading zeros. */
    private static boolean lacksZerosOf(String shorter, String id) {
        return shorter.length() < id.length() && idKey(shorter).equals(idKey(id));
    }

    /** What two ways of writing an ID have in common. */
    public static String idKey(String id) {
        return id.replaceFirst("^0+(?=\\d+$)", "");
    }

    /** What a newer roster says, with the rest kept. */
    public Person updatedBy(Person newer) {
        Person named = newer.name().isEmpty() ? this : newer;
        return new Person(
                named.firstName,
                named.lastName,
                StringUtils.defaultIfEmpty(newer.email, email),
                newer.studentId.isEmpty() || lacksZerosOf(newer.studentId, studentId) ? studentId : newer.studentId,
                StringUtils.defaultIfEmpty(newer.canvasId, canvasId),
                StringUtils.defaultIfEmpty(newer.section, section));
    }
}
