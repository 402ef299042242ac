package frontier.teaching.course.roster;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.common.Text;
import frontier.common.Unpacker;
import frontier.common.UserInput;
import frontier.teaching.account.Accounts;
import frontier.teaching.course.Person;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;
import org.apache.commons.lang3.StringUtils;

/**
 * The students in a plain, Canvas or Moodle CSV file.
 *
 * @param skipped by login, a note on each row that is not a student
 * @param ignored the headings of the columns that are not read
 */
public record RosterFile(List<Row> rows, Map<String, String> skipped, List<String> ignored) {
    public static final int MOST_BYTES = 4 << 20;
    private static final int MOST_ROWS = 20_000;
    private static final int MOST_TITLE_LINES = 20;
    private static final int MOST_PROBLEMS = 20;

    /** One student. The login is their email address where the file has no logins. */
    public record Row(int line, String login, Person person) {}

    /** The line of headings: where it is, how it is split, and where each column is in it. */
    private record Header(int index, char delimiter, List<String> cells, Map<Column, Integer> places) {
        /** Canvas adds a column for each assignment, which no one expects to be read. */
        List<String> ignored() {
            return IntStream.range(0, isCanvas() ? 0 : cells.size())
                    .filter(i -> !places.containsValue(i) && !cells.get(i).isEmpty())
                    .mapToObj(cells::get)
                    .toList();
        }

        boolean isCanvas() {
            return cells.stream().map(Column::key).anyMatch(key -> key.equals("sisloginid") || key.equals("sisuserid"));
        }
    }

    /** Throws {@link BadFileException} with every problem found. */
    public static RosterFile read(String name, byte[] bytes) {
        if (bytes.length > MOST_BYTES) {
            throw new BadFileException(name, "a roster may have at most " + (MOST_BYTES >> 20) + " MB.");
        }
        if (Unpacker.isZip(bytes)) {
            throw new BadFileException(name, "this is a workbook or an archive. Save the sheet as CSV UTF-8.");
        }
        List<String> lines = Text.decode(name, bytes).lines().toList();
        Header header = header(name, lines);
        RosterFile file = new RosterFile(new ArrayList<>(), new LinkedHashMap<>(), header.ignored());
        List<String> problems = new ArrayList<>();
        Map<String, Row> seen = new HashMap<>();
        int line = header.index + 2;
        try (CSVParser parser = CSVParser.parse(
                String.join("\n", lines.subList(header.index + 1, lines.size())), format(header.delimiter))) {
            for (CSVRecord record : parser) {
                try {
                    file.add(header, line, record.stream().map(RosterFile::cell).toList(), seen);
                } catch (RefusedException e) {
                    problems.add(name + ", line " + line + ": " + e.getMessage());
                }
                if (file.rows.size() > MOST_ROWS) {
                    throw new BadFileException(
                            name, "a roster may have at most " + Decimals.count(MOST_ROWS) + " students.");
                }
                if (problems.size() == MOST_PROBLEMS) {
                    break;
                }
                line = header.index + 2 + (int) parser.getCurrentLineNumber();
            }
        } catch (IOException | UncheckedIOException e) {
            problems.add(name + ", line " + line + ": a quotation mark is not closed, or has text after it.");
        }
        if (!problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        if (file.rows.isEmpty()) {
            throw new BadFileException(name, "there is no student under its headings.");
        }
        return file;
    }

    private static CSVFormat format(char delimiter) {
        return CSVFormat.RFC4180
                .builder()
                .setDelimiter(delimiter)
                .setIgnoreSurroundingSpaces(true)
                .get();
    }

    /** The first line that heads a column of logins or addresses, split at whichever mark gives the most headings. */
    private static Header header(String name, List<String> lines) {
        for (int index = 0; index < Math.min(lines.size(), MOST_TITLE_LINES); index++) {
            int at = index;
            Optional<Header> found = Stream.of(',', ';', '\t')
                    .map(delimiter -> header(at, lines.get(at), delimiter))
                    .filter(header ->
                            header.places.containsKey(Column.LOGIN) || header.places.containsKey(Column.EMAIL))
                    .max(Comparator.comparingInt(header -> header.places.size()));
            if (found.isPresent()) {
                requireUnambiguous(name, found.get());
                return found.get();
            }
        }
        throw new BadFileException(
                name,
                "no line has the heading \"login\" or \"email\". A roster is a CSV file that begins with"
                        + " headings such as login,name,email,student id, or an export from Canvas (with SIS Login ID) or Moodle.");
    }

    private static Header header(int index, String line, char delimiter) {
        List<String> cells;
        try (CSVParser parser = CSVParser.parse(line, format(delimiter))) {
            cells = parser.stream()
                    .flatMap(CSVRecord::stream)
                    .map(RosterFile::cell)
                    .toList();
        } catch (IOException | UncheckedIOException splitElsewhere) {
            cells = List.of();
        }
        Map<Column, Integer> places = new EnumMap<>(Column.class);
        for (int i = 0; i < cells.size(); i++) {
            int place = i;
            Column.headed(cells.get(i)).ifPresent(column -> places.putIfAbsent(column, place));
        }
        return new Header(index, delimiter, cells, places);
    }

    /** A second column of sections is harmless, but the wrong login or ID would give grades to someone else. */
    private static void requireUnambiguous(String name, Header header) {
        for (Column column : List.of(Column.LOGIN, Column.EMAIL, Column.STUDENT_ID, Column.NAME)) {
            List<String> headings = header.cells.stream()
                    .filter(cell -> Column.headed(cell).equals(Optional.of(column)))
                    .toList();
            if (headings.size() > 1) {
                throw new BadFileException(
                        name,
                        header.index + 1,
                        "the columns " + BadFileException.quote(headings.get(0)) + " and "
                                + BadFileException.quote(headings.get(1)) + " mean the same. Delete or rename one.");
            }
        }
    }

    /** Spreadsheets are made to keep leading zeros with ="007". */
    private static String cell(String text) {
        return UserInput.clean(text).replaceFirst("^=\"(.*)\"$", "$1");
    }

    private void add(Header header, int line, List<String> cells, Map<String, Row> seen) {
        Function<Column, String> value = column -> {
            int place = header.places.getOrDefault(column, Integer.MAX_VALUE);
            return place < cells.size() ? UserInput.optionalLine("a value", cells.get(place)) : "";
        };
        String name = value.apply(Column.NAME);
        boolean anonymous = Stream.of(Column.LOGIN, Column.EMAIL, Column.ID, Column.STUDENT_ID)
                .map(value)
                .allMatch(String::isEmpty);
        // Under its headings Canvas has rows of posting policies and points, and last of all its test student.
        boolean furniture = header.isCanvas()
                && ((anonymous && (name.isEmpty() || Column.key(name).equals("pointspossible")))
                        || Set.of("studenttest", "teststudent").contains(Column.key(name)));
        if (cells.stream().allMatch(String::isEmpty) || furniture || cells.equals(header.cells)) {
            return;
        }
        if (cells.stream().skip(header.cells.size()).anyMatch(cell -> !cell.isEmpty())) {
            throw RefusedException.invalid("there are more values than headings. Put a value that holds \""
                    + header.delimiter + "\" in quotation marks.");
        }
        String login = StringUtils.defaultIfEmpty(value.apply(Column.LOGIN), value.apply(Column.EMAIL));
        if (login.isEmpty()) {
            throw RefusedException.invalid(
                    "this row has no login and no email address. Fill one in, or delete the row.");
        }
        String role = value.apply(Column.ROLE);
        if (!role.isEmpty()
                && !Set.of("student", "studentenrollment", "learner").contains(Column.key(role))) {
            skipped.put(
                    Accounts.normal(login),
                    "Line " + line + ": " + login + " has the role " + BadFileException.quote(role)
                            + ". Add staff by hand.");
            return;
        }
        add(new Row(line, Accounts.validLogin(login), person(header, value)), seen);
    }

    private static Person person(Header header, Function<Column, String> value) {
        Person named = Person.named(value.apply(Column.NAME));
        boolean split = !(value.apply(Column.FIRST_NAME) + value.apply(Column.LAST_NAME)).isEmpty();
        // Beside a surname alone, "Name" is the first name.
        String first = value.apply(header.places.containsKey(Column.FIRST_NAME) ? Column.FIRST_NAME : Column.NAME);
        String email = value.apply(Column.EMAIL);
        if (!email.isEmpty() && !email.matches("[^\\s@]+@[^\\s@]+")) {
            throw RefusedException.invalid(BadFileException.quote(email)
                    + " is not an email address. Have this row's values slipped a column?");
        }
        String id = header.isCanvas() || header.places.containsKey(Column.STUDENT_ID)
                ? value.apply(Column.STUDENT_ID)
                : value.apply(Column.ID);
        return new Person(
                split ? first : named.firstName(),
                split ? value.apply(Column.LAST_NAME) : named.lastName(),
                email.toLowerCase(Locale.ROOT),
                intact(id),
                header.isCanvas() ? intact(value.apply(Column.ID)) : "",
                value.apply(Column.SECTION));
    }

    private static String intact(String id) {
        if (id.matches("(?i)\\d([.,]\\d+)?e\\+\\d+|\\d+[.,]0{1,2}")) {
            throw RefusedException.invalid("a spreadsheet has turned the ID into the number " + id
                    + ". Export again, with that column as text.");
        }
        return id;
    }

    private void add(Row row, Map<String, Row> seen) {
        Row twin = seen.get("login " + row.login);
        if (twin != null && twin.person.equals(row.person)) {
            return;
        }
        for (String key : List.of("login " + row.login, "ID " + row.person.studentId())) {
            Row earlier = key.endsWith(" ") ? null : seen.putIfAbsent(key, row);
            if (earlier != null) {
                throw RefusedException.invalid(
                        "the " + key + " is on line " + earlier.line + " too, with other details. Keep one row.");
            }
        }
        rows.add(row);
    }
}
