package frontier.teaching.course.roster;

import frontier.common.BadFileException;
import frontier.common.UserInput;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * What importing a file would do to a course. It never touches staff.
 *
 * @param dropped the students who are not in the file
 * @param notes rows that are passed over, and why
 */
public record RosterPlan(
        List<Added> added, List<Changed> changed, List<Enrolment> dropped, int unchanged, List<String> notes) {
    /** Someone new to the course. */
    public record Added(String login, Person person) {}

    /** Someone who is or was in it. {@code what} says how they change. */
    public record Changed(Enrolment enrolment, Person person, String what) {}

    /** Whoever has a login already, and whether they took it with a join code. */
    record Holder(String name, boolean selfRegistered) {}
    /**
     * Rows are matched by login, or else by student ID, or else by email address.
     *
     * @param holders every account, by login
     */
    static RosterPlan of(String fileName, RosterFile file, List<Enrolment> roster, Map<String, Holder> holders) {
        Map<String, Enrolment> known = new HashMap<>();
        roster.forEach(one -> keys(one.account().login(), one.person())
                .forEach(key -> known.merge(key, one, (first, second) -> first.dropped() ? second : first)));
        List<Added> added = new ArrayList<>();
        List<Changed> changed = new ArrayList<>();
        List<String> notes = new ArrayList<>(file.skipped().values());
        if (!file.ignored().isEmpty()) {
            notes.add("These columns are not read: "
                    + StringUtils.abbreviate(String.join(", ", file.ignored()), UserInput.MOST_LINE_CHARS) + ".");
        }
        Map<Long, Integer> matchedOn = new HashMap<>();
        int unchanged = 0;
        for (RosterFile.Row row : file.rows()) {
            Enrolment match = keys(row.login(), row.person())
                    .map(known::get)
                    .filter(Objects::nonNull)
                    .findFirst()
                    .orElse(null);
            Holder holder = holders.get(row.login());
            if (holder != null && !Person.isSameName(holder.name, row.person().name())) {
                if (holder.selfRegistered) {
                    notes.add("Line " + row.line() + ": someone took the login " + row.login()
                            + " with a join code, under the name " + holder.name
                            + ". If that is not this student, make them a password link, which signs the other out.");
                } else if (match == null && !row.person().name().isEmpty()) {
                    notes.add("Line " + row.line() + ": the login " + row.login() + " belongs to " + holder.name
                            + ", who will be enrolled as " + row.person().name()
                            + ". If that is someone else, correct the login.");
                }
            }
            if (match == null) {
                added.add(new Added(row.login(), Person.named(row.login()).updatedBy(row.person())));
                continue;
            }
            Integer earlier = matchedOn.put(match.account().id(), row.line());
            if (earlier != null) {
                throw new BadFileException(
                        fileName,
                        row.line(),
                        "this row and line " + earlier + " both fit "
                                + match.account().login() + ", by login, ID or email address. Correct one.");
            }
            requireSamePerson(fileName, row, match);
            Person person = match.person().updatedBy(row.person());
            if (match.role() != Role.STUDENT) {
                notes.add("Line " + row.line() + ": " + match.account().login() + " is staff, and stays so.");
            } else if (match.dropped() || !person.equals(match.person())) {
                changed.add(new Changed(match, person, differences(match, person)));
            } else {
                unchanged++;
            }
            if (!row.login().equals(match.account().login())
                    && !row.login().equals(row.person().email())) {
                notes.add("Line " + row.line() + ": " + row.login() + " has the ID or address of "
                        + match.account().login() + ", and keeps that login.");
            }
        }
        List<Enrolment> dropped = roster.stream()
                .filter(one -> one.isActiveStudent()
                        && !matchedOn.containsKey(one.account().id())
                        && !file.skipped().containsKey(one.account().login()))
                .toList();
        return new RosterPlan(added, changed, dropped, unchanged, notes);
    }

    /** A mistyped ID, or one that only numbers the rows, must not hand a student's account and grades to another. */
    private static void requireSamePerson(String fileName, RosterFile.Row row, Enrolment match) {
        Person known = match.person();
        boolean same = row.login().equals(match.account().login())
                || (!known.email().isEmpty()
                        && known.email().equals(row.person().email()))
                || StringUtils.stripAccents(known.name())
                        .equalsIgnoreCase(StringUtils.stripAccents(row.person().name()));
        if (!same) {
            throw new BadFileException(
                    fileName,
                    row.line(),
                    "the ID " + known.studentId() + " is that of " + known.name() + " ("
                            + match.account().login()
                            + "), but the login, the name and the address all differ. Correct the ID or, if this is the same student, the name.");
        }
    }

    private static Stream<String> keys(String login, Person person) {
        return Stream.of("login " + login, "id " + person.studentId(), "email " + person.email())
                .filter(key -> !key.endsWith(" "));
    }

    private static String differences(Enrolment before, Person after) {
        List<String> what = new ArrayList<>(before.dropped() ? List.of("comes back") : List.of());
        BiConsumer<String, Function<Person, String>> compare = (label, field) -> {
            String old = field.apply(before.person());
            if (!old.equals(field.apply(after))) {
                what.add(label + (old.isEmpty() ? " " : " " + old + " → ") + field.apply(after));
            }
        };
        compare.accept("name", Person::lastNameFirst);
        compare.accept("email", Person::email);
        compare.accept("ID", Person::studentId);
        compare.accept("Canvas ID", Person::canvasId);
        compare.accept("section", Person::section);
        return String.join("; ", what);
    }
}
