package frontier.platform.settings;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.common.Spelling;
import frontier.common.Text;
import frontier.common.Unpacker;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The settings as text, each with where it was given. No message repeats a value, since some are secret. */
final class SettingsFile {
    private static final String PREFIX = "FRONTIER_";
    private static final Pattern SETTING = Pattern.compile("([\\w.-]+)\\s*[=:]\\s*(.*)");

    /** The template lists every key. */
    private static final List<String> KEYS = Pattern.compile("(?m)^# ([a-z-]+) =")
            .matcher(Settings.template())
            .results()
            .map(match -> match.group(1))
            .toList();

    private record Given(String origin, String text) {}

    private final Map<String, Given> values = new HashMap<>();

    SettingsFile(Path file, Map<String, String> environment) {
        String name = file.toString();
        for (Text.Line line :
                Files.exists(file) ? Text.lines(Text.decode(name, Unpacker.readFile(file))) : List.<Text.Line>of()) {
            if (!line.text().startsWith("#")) {
                add(name + ", line " + line.number(), line.text());
            }
        }
        for (String key : KEYS) {
            String variable = PREFIX + key.toUpperCase(Locale.ROOT).replace('-', '_');
            Optional.ofNullable(environment.get(variable))
                    .ifPresent(text -> values.put(key, new Given(variable, text.strip())));
        }
    }

    private void add(String origin, String line) {
        Matcher setting = SETTING.matcher(line);
        if (!setting.matches()) {
            throw new BadFileException(origin, "a setting is written as name = value.");
        }
        String key = setting.group(1).toLowerCase(Locale.ROOT).replace('_', '-');
        if (!KEYS.contains(key)) {
            throw new BadFileException(
                    origin, "there is no setting " + BadFileException.quote(key) + "." + Spelling.suggest(key, KEYS));
        }
        if (setting.group(2).matches(".*\\s#.*") && !setting.group(2).matches("([\"']).*\\1")) {
            throw new BadFileException(
                    origin, "put a comment on a line of its own, or a value that holds # in quotation marks.");
        }
        if (values.put(key, new Given(origin, setting.group(2).replaceFirst("^([\"'])(.*)\\1$", "$2"))) != null) {
            throw new BadFileException(origin, key + " is set twice.");
        }
    }

    /** A setting that is blank has its default. */
    String text(String key, String otherwise) {
        Given given = values.get(key);
        return given == null || given.text.isEmpty() ? otherwise : given.text;
    }

    String matching(String key, String otherwise, String pattern, String expected) {
        String text = text(key, otherwise);
        if (!text.equals(otherwise) && !text.matches(pattern)) {
            throw error(key, "must be " + expected);
        }
        return text;
    }

    int whole(String key, int otherwise, int least, int most) {
        String text = text(key, Integer.toString(otherwise));
        int number = text.matches("\\d{1,9}") ? Integer.parseInt(text) : -1;
        if (number < least || number > most) {
            throw error(key, "must be a whole number from " + least + " to " + most);
        }
        return number;
    }

    /** For a setting that was given. */
    BadFileException error(String key, String complaint) {
        return new BadFileException(requireNonNull(values.get(key)).origin, key + " " + complaint + ".");
    }
}
