package frontier.teaching.course.roster;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.teaching.account.Accounts;
import frontier.teaching.course.Person;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/**
 * The students in a roster file.
 *
 * @param notes on the file as a whole
 */
public record RosterFile(List<Row> rows, List<Skipped> skipped, List<String> notes) {
    private static final int MOST_PROBLEMS = 20;
    private static final Set<String> STUDENT_ROLES = Set.of("student", "studentenrollment", "learner");
    private static final Set<String> PLACEHOLDER_NAMES = Set.of("teststudent", "demostudent");

    /** One student. The login is their email address where the file has no logins. */
    public record Row(int line, String login, Person person) {
        Skipped skipped(String why) {
            return new Skipped(line, why, List.of(login, person.name(), person.email(), person.studentId()));
        }
    }

    /** A row that is passed over. {@code clues} are whatever in it might say who is meant, since they must not be dropped. */
    public record Skipped(int line, String why, List<String> clues) {
        String note() {
            return "Line " + line + " is passed over: " + why;
        }
    }

    /** Throws {@link BadFileException} if no row can be used. */
    static RosterFile of(RosterSheet sheet) {
        RosterFile file = new RosterFile(new ArrayList<>(), new ArrayList<>(), new ArrayList<>());
        List<Row> rows = new ArrayList<>();
        RowReader reader = new RowReader(sheet, sheet.isCanvas(), sheet.isBrightspace());
        for (RosterSheet.Line line : sheet.rows()) {
            try {
                if (!reader.isFurniture(line)) {
                    rows.add(reader.read(line));
                }
            } catch (RefusedException e) {
                file.skipped.add(new Skipped(line.number(), String.valueOf(e.getMessage()), reader.clues(line)));
            }
        }
        file.keepAgreeing(rows);
        file.skipped.sort(Comparator.comparingInt(Skipped::line));
        if (file.rows.isEmpty()) {
            throw file.skipped.isEmpty()
                    ? new BadFileException(sheet.name(), "there is no student under its headings.")
                    : new BadFileException(file.skipped.stream()
                            .limit(MOST_PROBLEMS)
                            .map(one -> sheet.name() + ", line " + one.line + ": " + one.why)
                            .toList());
        }
        if (!sheet.headed() && sheet.lines().get(0).number() > 1) {
            file.notes.add("The lines before line " + sheet.lines().get(0).number() + " are not read.");
        }
        if (!sheet.ignored().isEmpty()) {
            file.notes.add("These columns are not read: "
                    + StringUtils.abbreviate(String.join(", ", sheet.ignored()), UserInput.MOST_LINE_CHARS) + ".");
        }
        return file;
    }

    /** Rows of one person, as for each of their sections, are merged. Where two disagree, neither can be trusted. */
    private void keepAgreeing(List<Row> all) {
        List<Row> merged = new ArrayList<>();
        for (List<Row> own : groups(all, Row::login)) {
            if (agree(own, person -> Person.nameKey(person.name()))
                    && agree(own, Person::email)
                    && agree(own, Person::studentId)) {
                merged.add(merge(own));
            } else {
                skipAll(own, "the login " + own.get(0).login);
            }
        }
        for (List<Row> sharing :
                groups(merged, row -> StringUtils.defaultIfEmpty(row.person.studentId(), " " + row.login))) {
            if (sharing.size() == 1) {
                rows.addAll(sharing);
            } else {
                skipAll(sharing, "the ID " + sharing.get(0).person.studentId());
            }
        }
    }

    private static Collection<List<Row>> groups(List<Row> rows, Function<Row, String> key) {
        return rows.stream()
                .collect(Collectors.groupingBy(key, LinkedHashMap::new, Collectors.toList()))
                .values();
    }

    private static boolean agree(List<Row> rows, Function<Person, String> field) {
        return rows.stream()
                        .map(Row::person)
                        .map(field)
                        .filter(value -> !value.isEmpty())
                        .distinct()
                        .count()
                <= 1;
    }

    private void skipAll(List<Row> rows, String what) {
        for (int i = 0; i < rows.size(); i++) {
            skipped.add(rows.get(i)
                    .skipped(what + " is on line " + rows.get(i == 0 ? 1 : 0).line
                            + " too, with other details. Keep one row."));
        }
    }

    private Row merge(List<Row> own) {
        Row first = own.get(0);
        Person person = own.stream().map(Row::person).reduce(first.person, (known, more) -> more.updatedBy(known));
        String sections = own.stream()
                .map(row -> row.person.section())
                .filter(section -> !section.isEmpty())
                .distinct()
                .collect(Collectors.joining(", "));
        if (sections.length() > UserInput.MOST_LINE_CHARS) {
            notes.add("Line " + first.line + ": the sections of " + first.login + " are cut to "
                    + UserInput.MOST_LINE_CHARS + " characters.");
        }
        return new Row(
                first.line, first.login, person.inSection(StringUtils.abbreviate(sections, UserInput.MOST_LINE_CHARS)));
    }

    /** Reads one line at a time. It throws {@link RefusedException} with the reason to pass a line over. */
    private record RowReader(RosterSheet sheet, boolean canvas, boolean brightspace) {
        String value(RosterSheet.Line line, Column column) {
            String cell = line.cell(sheet.places().getOrDefault(column, Integer.MAX_VALUE));
            // Brightspace puts a # before what a spreadsheet might take for a number.
            boolean marked =
                    brightspace && (column == Column.LOGIN || column == Column.STUDENT_ID) && cell.startsWith("#");
            return marked ? cell.substring(1) : cell;
        }

        String shortValue(RosterSheet.Line line, Column column) {
            return UserInput.optionalLine("a value", value(line, column));
        }

        List<String> clues(RosterSheet.Line line) {
            return Stream.concat(
                            line.cells().stream(),
                            Stream.of(
                                    value(line, Column.LOGIN),
                                    value(line, Column.STUDENT_ID),
                                    value(line, Column.EMAIL),
                                    value(line, Column.FIRST_NAME) + " " + value(line, Column.LAST_NAME)))
                    .toList();
        }

        /** Under its headings Canvas has rows of posting policies and of points. Two files may have been joined. */
        boolean isFurniture(RosterSheet.Line line) {
            return (sheet.headed() && line.cells().equals(sheet.headings()))
                    || (canvas
                            && Stream.of(Column.LOGIN, Column.ID, Column.STUDENT_ID)
                                    .allMatch(column -> value(line, column).isEmpty())
                            && Set.of("", "pointspossible").contains(Column.key(line.cell(0))));
        }

        Row read(RosterSheet.Line line) {
            if (line.cells().stream().skip(sheet.headings().size()).anyMatch(cell -> !cell.isEmpty())) {
                throw RefusedException.invalid("there are more values than headings. Put a value that holds \""
                        + sheet.delimiter() + "\" in quotation marks.");
            }
            Person person = person(line);
            String login = StringUtils.defaultIfEmpty(shortValue(line, Column.LOGIN), person.email());
            // Canvas gives its test student a hash for a login, and a name in the course's language.
            if (PLACEHOLDER_NAMES.contains(Column.key(person.name()))
                    || (canvas
                            && login.matches("\\p{XDigit}{40}")
                            && person.studentId().isEmpty())) {
                throw RefusedException.invalid(person.name() + " is a placeholder, and no real student.");
            }
            if (login.isEmpty()) {
                throw RefusedException.invalid(
                        StringUtils.defaultIfEmpty(person.name(), "this row") + " has no login and no email address.");
            }
            String role = shortValue(line, Column.ROLE);
            if (!role.isEmpty() && !STUDENT_ROLES.contains(Column.key(role))) {
                throw RefusedException.invalid(
                        login + " has the role " + BadFileException.quote(role) + ". Add staff by hand.");
            }
            return new Row(line.number(), Accounts.validLogin(login), person);
        }

        private Person person(RosterSheet.Line line) {
            Function<Column, String> value = column -> shortValue(line, column);
            Person named = Person.named(value.apply(Column.NAME));
            boolean split = !(value.apply(Column.FIRST_NAME) + value.apply(Column.LAST_NAME)).isEmpty();
            // Beside a surname alone, "Name" is the first name.
            String first = value.apply(sheet.places().containsKey(Column.FIRST_NAME) ? Column.FIRST_NAME : Column.NAME);
            return new Person(
                    split ? first : named.firstName(),
                    split ? value.apply(Column.LAST_NAME) : named.lastName(),
                    Person.validEmail(value.apply(Column.EMAIL)),
                    intact(value.apply(Column.STUDENT_ID)),
                    intact(value.apply(Column.ID)),
                    value(line, Column.SECTION));
        }

        private static String intact(String id) {
            if (id.matches("(?i)\\d([.,]\\d+)?e\\+\\d+|\\d+[.,]0{1,2}")) {
                throw RefusedException.invalid("a spreadsheet has turned the ID into the number " + id
                        + ". Export again, with that column as text.");
            }
            return id;
        }
    }
}
