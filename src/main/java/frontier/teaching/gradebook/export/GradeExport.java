package frontier.teaching.gradebook.export;

import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Person;
import frontier.teaching.gradebook.Grade;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.gradebook.Part;
import frontier.teaching.gradebook.PartGrade;
import frontier.teaching.team.Teams;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * A course's grades at one moment, for its students who are not dropped. A total is blank while anything in it waits for
 * the judge or a mark, and for no submission before the close. After the close, no submission is 0.
 *
 * <p>Importing a blank can clear a grade, so the files for Canvas, Moodle and Brightspace have none. They leave out an assignment on
 * which no one has a total, and then each student who lacks one.
 */
public final class GradeExport {
    private static final String ORG_DEFINED_ID = "OrgDefinedId";

    /** Who is to read the file. */
    public enum Format {
        PLAIN,
        CANVAS,
        MOODLE,
        BRIGHTSPACE
    }

    /** A total that is blank because some of it is not marked yet. */
    public record Pending(Enrolment student, Assignment assignment, List<String> parts) {}

    /** {@code teams} is null for an assignment that is done alone. */
    private record Column(
            Assignment assignment,
            List<Part> parts,
            LongFunction<Grade> grades,
            @Nullable Map<Long, List<Enrolment>> teams) {
        Grade of(Enrolment student) {
            return grades.apply(student.account().id());
        }
    }

    private final List<Enrolment> students;
    private final List<Column> columns = new ArrayList<>();
    private final List<Column> imported;
    private final boolean hasLateDays;

    public GradeExport(List<Enrolment> roster, List<Assignment> assignments, Gradebook gradebook, Teams teams) {
        hasLateDays = !assignments.isEmpty()
                && gradebook.lateDays().budget(assignments.get(0).course()) > 0;
        students = roster.stream().filter(Enrolment::isActiveStudent).toList();
        Iterator<LongFunction<Grade>> grades = gradebook.all(assignments).iterator();
        for (Assignment assignment : assignments) {
            columns.add(new Column(
                    assignment,
                    gradebook.parts(assignment),
                    grades.next(),
                    assignment.terms().teams().allowsTeams() ? teams.all(assignment, roster) : null));
        }
        List<Column> withTotals = columns.stream()
                .filter(column -> students.stream().anyMatch(student -> total(column.of(student)) != null))
                .toList();
        imported = withTotals.isEmpty() ? columns : withTotals;
    }

    /** The assignments that the files for other systems leave out. */
    public List<Assignment> withoutTotals() {
        return columns.stream()
                .filter(column -> !imported.contains(column))
                .map(Column::assignment)
                .toList();
    }

    /** The students whom the files for other systems leave out, for want of a total. */
    public List<Enrolment> incomplete() {
        return students.stream().filter(student -> !isComplete(student)).toList();
    }

    private boolean isComplete(Enrolment student) {
        return imported.stream().allMatch(column -> total(column.of(student)) != null);
    }

    public List<Pending> pending() {
        List<Pending> pending = new ArrayList<>();
        for (Column column : columns) {
            for (Enrolment student : students) {
                List<String> parts = column.of(student).parts().stream()
                        .filter(PartGrade::isPending)
                        .map(part -> part.part().title())
                        .toList();
                if (!parts.isEmpty()) {
                    pending.add(new Pending(student, column.assignment, parts));
                }
            }
        }
        return pending;
    }

    /** The students whom the other program may not know. Canvas asks about them, and the other files leave them out. */
    public List<Enrolment> unmatched(Format format) {
        String key = format == Format.BRIGHTSPACE ? brightspaceKey() : moodleKey();
        return students.stream()
                .filter(student -> isUnmatched(format, key, student.person()))
                .toList();
    }

    private static boolean isUnmatched(Format format, String key, Person person) {
        return switch (format) {
            case PLAIN -> false;
            case CANVAS -> person.canvasId().isEmpty() && person.studentId().isEmpty();
            case MOODLE ->
                (key.equals("Email address") && person.email().isEmpty())
                        || (key.equals("ID number") && person.studentId().isEmpty());
            case BRIGHTSPACE -> key.equals(ORG_DEFINED_ID) && person.studentId().isEmpty();
        };
    }

    /** The column that Moodle should be told to match on: the one that most students have. */
    public String moodleKey() {
        long emails = students.stream()
                .filter(student -> !student.person().email().isEmpty())
                .count();
        long ids = students.stream()
                .filter(student -> !student.person().studentId().isEmpty())
                .count();
        return emails + ids == 0 ? "Username" : emails >= ids ? "Email address" : "ID number";
    }

    /** A login may be an address, which Brightspace would not know. So IDs come first, if most students have one. */
    public String brightspaceKey() {
        long ids = students.stream()
                .filter(student -> !student.person().studentId().isEmpty())
                .count();
        return 2 * ids > students.size() ? ORG_DEFINED_ID : "Username";
    }

    public byte[] csv(Format format) {
        Csv csv = new Csv();
        switch (format) {
            case PLAIN -> plain(csv);
            case CANVAS -> canvas(csv);
            case MOODLE -> moodle(csv);
            case BRIGHTSPACE -> brightspace(csv);
        }
        return csv.bytes();
    }

    private void plain(Csv csv) {
        List<String> headings = new ArrayList<>(List.of("login", "name", "email", "student id", "section"));
        for (Column column : columns) {
            String slug = column.assignment.slug();
            headings.add(slug);
            column.parts.forEach(part ->
                    headings.addAll(List.of(slug + ": " + part.title(), slug + ": " + part.title() + " days late")));
            if (hasLateDays) {
                headings.add(slug + ": late days spent");
            }
            if (column.teams != null) {
                headings.add(slug + ": team");
            }
        }
        csv.row(headings);
        for (Enrolment student : students) {
            Person person = student.person();
            List<@Nullable Object> row = new ArrayList<>(List.of(
                    student.account().login(), person.name(), person.email(), person.studentId(), person.section()));
            for (Column column : columns) {
                Grade grade = column.of(student);
                row.add(total(grade));
                for (PartGrade part : grade.parts()) {
                    row.add(
                            part.isPending()
                                    ? null
                                    : part.points() == null && grade.closed() ? Double.valueOf(0) : part.points());
                    row.add(part.counting() == null ? null : part.daysLate());
                }
                if (hasLateDays) {
                    row.add(grade.lateDaysSpent());
                }
                if (column.teams != null) {
                    row.add(column.teams.getOrDefault(student.account().id(), List.of(student)).stream()
                            .map(one -> one.account().login())
                            .collect(Collectors.joining(" ")));
                }
            }
            csv.row(row);
        }
    }

    private void canvas(Csv csv) {
        // Canvas takes a column with one of these in its title for a total of its own, and drops it.
        csv.row(row(
                List.of("Student", "ID", "SIS User ID", "SIS Login ID", "Section"),
                column -> title(column).replaceAll("(Current|Final) (Score|Points|Grade)", "$1-$2")));
        csv.row(row(List.of("Points Possible", "", "", "", ""), column -> Part.maxScore(column.parts)));
        for (Enrolment student : students.stream().filter(this::isComplete).toList()) {
            Person person = student.person();
            String login = student.account().login();
            csv.row(totals(
                    student, person.lastNameFirst(), person.canvasId(), person.studentId(), login, person.section()));
        }
    }

    private void moodle(Csv csv) {
        csv.row(row(List.of("First name", "Last name", "ID number", "Email address", "Username"), this::title));
        String key = moodleKey();
        for (Enrolment student : students) {
            Person person = student.person();
            if (isComplete(student) && !isUnmatched(Format.MOODLE, key, person)) {
                String login = student.account().login();
                csv.row(totals(
                        student, person.firstName(), person.lastName(), person.studentId(), person.email(), login));
            }
        }
    }

    private void brightspace(Csv csv) {
        String key = brightspaceKey();
        List<@Nullable Object> headings = row(List.of(key), column -> title(column) + " Points Grade");
        headings.add("End-of-Line Indicator");
        csv.row(headings);
        for (Enrolment student : students) {
            if (isComplete(student) && !isUnmatched(Format.BRIGHTSPACE, key, student.person())) {
                List<@Nullable Object> row = totals(
                        student,
                        "#"
                                + (key.equals(ORG_DEFINED_ID)
                                        ? student.person().studentId()
                                        : student.account().login()));
                row.add("#");
                csv.row(row);
            }
        }
    }

    private List<@Nullable Object> totals(Enrolment student, String... identity) {
        return row(List.of(identity), column -> total(column.of(student)));
    }

    private List<@Nullable Object> row(List<String> identity, Function<Column, @Nullable Object> cell) {
        List<@Nullable Object> row = new ArrayList<>(identity);
        imported.forEach(column -> row.add(cell.apply(column)));
        return row;
    }

    private String title(Column column) {
        String title = column.assignment.title();
        boolean shared = columns.stream()
                        .filter(other -> other.assignment.title().equals(title))
                        .count()
                > 1;
        return shared ? title + " [" + column.assignment.slug() + "]" : title;
    }

    private static @Nullable Double total(Grade grade) {
        return grade.isPending() ? null : grade.total();
    }
}
