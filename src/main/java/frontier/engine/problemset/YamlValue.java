package frontier.engine.problemset;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Mistakes;
import frontier.common.Spelling;
import java.io.StringReader;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.Collectors;
import org.apache.commons.lang3.StringUtils;
import org.yaml.snakeyaml.LoaderOptions;
import org.yaml.snakeyaml.Yaml;
import org.yaml.snakeyaml.error.Mark;
import org.yaml.snakeyaml.error.MarkedYAMLException;
import org.yaml.snakeyaml.error.YAMLException;
import org.yaml.snakeyaml.events.AliasEvent;
import org.yaml.snakeyaml.events.CollectionEndEvent;
import org.yaml.snakeyaml.events.CollectionStartEvent;
import org.yaml.snakeyaml.events.Event;
import org.yaml.snakeyaml.events.NodeEvent;
import org.yaml.snakeyaml.nodes.MappingNode;
import org.yaml.snakeyaml.nodes.Node;
import org.yaml.snakeyaml.nodes.NodeTuple;
import org.yaml.snakeyaml.nodes.ScalarNode;
import org.yaml.snakeyaml.nodes.SequenceNode;
import org.yaml.snakeyaml.reader.ReaderException;

/**
 * A value in a YAML file that knows its line. Scalars stay text until asked for as something else, so a state named
 * {@code N} or {@code 007} keeps its name. An unknown or repeated key is told to the file's {@link Mistakes}, and reading
 * goes on; any other mistake is thrown.
 */
public final class YamlValue {
    private static final int MOST_ALIASES = 1000;
    private static final int MOST_DEPTH = 50;
    private static final int MOST_CHARACTERS = 3 << 20;
    private static final int MOST_KEYS_LISTED = 12;

    /** Text copied from a web page has these, and they look like any other space. */
    private static final char NO_BREAK_SPACE = '\u00a0';

    private final String file;
    private final String label;
    private final Node node;
    private final Mistakes mistakes;

    private YamlValue(String file, String label, Node node, Mistakes mistakes) {
        this.file = file;
        this.label = label;
        this.node = node;
        this.mistakes = mistakes;
    }

    /** A file whose every mistake is thrown. */
    public static YamlValue parse(String file, String text) {
        return parse(file, text, Mistakes.thrown());
    }

    public static YamlValue parse(String file, String text, Mistakes mistakes) {
        LoaderOptions options = new LoaderOptions();
        options.setCodePointLimit(MOST_CHARACTERS);
        options.setMaxAliasesForCollections(MOST_ALIASES);
        options.setMergeOnCompose(true);
        try {
            String plain = text.replace(NO_BREAK_SPACE, ' ');
            requireNoCycle(file, new Yaml(options).parse(new StringReader(plain)));
            Node root = new Yaml(options).compose(new StringReader(plain));
            if (root == null) {
                throw new BadFileException(file, 1, "this file is empty.");
            }
            return new YamlValue(file, "the file", root, mistakes);
        } catch (MarkedYAMLException e) {
            Mark context = e.getContextMark();
            String began = context == null ? "" : " (" + e.getContext() + " on line " + (context.getLine() + 1) + ")";
            throw new BadFileException(
                    file, e.getProblemMark().getLine() + 1, "this is not valid YAML: " + e.getProblem() + began + ".");
        } catch (ReaderException e) {
            String before = text.substring(0, Math.max(0, text.indexOf(e.getCodePoint())));
            throw new BadFileException(
                    file,
                    StringUtils.countMatches(before, '\n') + 1,
                    String.format("YAML does not allow the character U+%04X.", e.getCodePoint()));
        } catch (YAMLException e) {
            if (text.codePointCount(0, text.length()) > MOST_CHARACTERS) {
                throw new BadFileException(
                        file,
                        StringUtils.countMatches(text.substring(0, MOST_CHARACTERS), '\n') + 1,
                        "this file may have at most " + Decimals.count(MOST_CHARACTERS)
                                + " characters (3 MB), and passes that here. Move long lists into files of their own,"
                                + " and name those under \"cases\".");
            }
            throw new BadFileException(file, "this is not valid YAML: " + e.getMessage());
        }
    }

    /** An alias inside the value that it names has no end, and SnakeYAML would go on merging one for ever. */
    private static void requireNoCycle(String file, Iterable<Event> events) {
        Map<String, Event> anchors = new HashMap<>();
        Deque<Event> enclosing = new ArrayDeque<>();
        for (Event event : events) {
            if (event instanceof AliasEvent alias) {
                Event named = anchors.get(alias.getAnchor());
                if (named != null
                        && enclosing.stream()
                                .anyMatch(open -> open.getStartMark().equals(named.getStartMark()))) {
                    throw new BadFileException(
                            file,
                            alias.getStartMark().getLine() + 1,
                            "*" + alias.getAnchor() + " is inside the value that it names, which begins on line "
                                    + (named.getStartMark().getLine() + 1) + ". Remove the &" + alias.getAnchor()
                                    + " there, or give it another name.");
                }
            } else if (event instanceof NodeEvent node && node.getAnchor() != null) {
                anchors.put(node.getAnchor(), event);
            }
            if (event instanceof CollectionStartEvent) {
                enclosing.push(event);
                if (enclosing.size() > MOST_DEPTH) {
                    throw new BadFileException(
                            file,
                            event.getStartMark().getLine() + 1,
                            "this is nested more than " + MOST_DEPTH + " deep.");
                }
            } else if (event instanceof CollectionEndEvent) {
                enclosing.pop();
            }
        }
    }

    int line() {
        return node.getStartMark().getLine() + 1;
    }

    public String origin() {
        return file + ", line " + line();
    }

    /** Where to tell a mistake that reading can go on past. What is read after one is never judged. */
    public Mistakes mistakes() {
        return mistakes;
    }

    /** Tells a mistake in this value, and goes on. */
    public void tell(String cause) {
        mistakes.add(error(cause));
    }

    /** This value as something else, or nothing once its mistake has been told. */
    public <T> Optional<T> attempt(Function<YamlValue, T> reading) {
        return mistakes.attempt(() -> reading.apply(this));
    }

    public BadFileException error(String cause) {
        return new BadFileException(origin(), cause);
    }

    /** An error that says what this value should have been. */
    public BadFileException expected(String what) {
        String found = node instanceof ScalarNode scalar
                ? BadFileException.quote(scalar.getValue())
                : isList() ? "a list" : "a set of keys";
        return error(label + " must be " + what + ", not " + found + ".");
    }

    public boolean isList() {
        return node instanceof SequenceNode;
    }

    public boolean isScalar() {
        return node instanceof ScalarNode;
    }

    public String text() {
        if (node instanceof ScalarNode scalar && !scalar.getValue().isBlank()) {
            return scalar.getValue().strip();
        }
        throw expected("some text");
    }

    public String matching(String pattern, String description) {
        if (node instanceof ScalarNode && text().matches(pattern)) {
            return text();
        }
        throw expected(description);
    }

    public double number(double least, double most) {
        OptionalDouble number =
                node instanceof ScalarNode scalar ? Decimals.parse(scalar.getValue()) : OptionalDouble.empty();
        if (number.isEmpty() || number.getAsDouble() < least || number.getAsDouble() > most) {
            throw expected("a number from " + Decimals.show(least) + " to " + Decimals.show(most));
        }
        return number.getAsDouble();
    }

    public long whole(long least, long most) {
        double number = number((double) least, (double) most);
        if (number != Math.rint(number)) {
            throw expected("a whole number");
        }
        return (long) number;
    }

    public boolean flag() {
        return matching("(?i)true|false|yes|no|on|off", "true or false").matches("(?i)true|yes|on");
    }

    /** Which of some words this is, in any letter case. */
    public String oneOf(List<String> words) {
        String word = node instanceof ScalarNode scalar ? scalar.getValue() : "";
        return words.stream()
                .filter(word::equalsIgnoreCase)
                .findFirst()
                .orElseThrow(() -> expected((words.size() > 1 ? "one of " : "") + String.join(", ", words)));
    }

    public <E extends Enum<E>> E oneOf(Class<E> type) {
        return oneOf(List.of(type.getEnumConstants()), YamlValue::word);
    }

    /** The choice whose key this is. */
    public <T> T oneOf(List<T> choices, Function<T, String> key) {
        List<String> words = choices.stream().map(key).toList();
        return choices.get(words.indexOf(oneOf(words)));
    }

    /** How a constant is written in YAML. */
    public static String word(Enum<?> constant) {
        return constant.name().toLowerCase(Locale.ROOT);
    }

    /** The items of a list that may not be empty. */
    public List<YamlValue> list() {
        if (items().isEmpty()) {
            throw error(label + " is an empty list.");
        }
        return items();
    }

    /** The items of a list, or a lone value as a list of one. */
    public List<YamlValue> oneOrMore() {
        return isList() ? list() : List.of(this);
    }

    public List<YamlValue> items() {
        if (node instanceof SequenceNode sequence) {
            return sequence.getValue().stream()
                    .map(item -> new YamlValue(file, "each item of " + label, item, mistakes))
                    .toList();
        }
        throw expected("a list");
    }

    /** The keys and values of a mapping, in file order. */
    public Map<String, YamlValue> entries() {
        Map<String, YamlValue> entries = new LinkedHashMap<>();
        for (NodeTuple tuple : tuples()) {
            YamlValue key = keyOf(tuple);
            YamlValue value = new YamlValue(file, BadFileException.quote(key.text()), tuple.getValueNode(), mistakes);
            if (entries.putIfAbsent(key.text(), value) != null) {
                key.tell("the key " + BadFileException.quote(key.text()) + " is given twice.");
            }
        }
        return entries;
    }

    /** A mapping that may have only the known keys. A misspelt one is told, and then read as the key that was meant. */
    public YamlFields fields(String what, List<String> known) {
        Map<String, YamlValue> given = entries();
        Map<String, YamlValue> values = new LinkedHashMap<>(given);
        values.keySet().retainAll(known);
        List<String> problems = new ArrayList<>();
        for (NodeTuple tuple : tuples()) {
            YamlValue key = keyOf(tuple);
            if (!known.contains(key.text())) {
                Optional<String> meant = Spelling.nearest(key.text(), known);
                meant.ifPresent(name -> values.putIfAbsent(name, given.get(key.text())));
                boolean listed = meant.isEmpty() && !known.isEmpty() && known.size() <= MOST_KEYS_LISTED;
                problems.add(key.origin() + ": " + what + " has no key " + BadFileException.quote(key.text()) + "."
                        + (listed
                                ? " Its keys are " + String.join(", ", known) + "."
                                : Spelling.suggest(key.text(), known)));
            }
        }
        if (!problems.isEmpty()) {
            mistakes.add(new BadFileException(problems));
        }
        return new YamlFields(this, what, values);
    }

    /** The value on one line, which is the same however it is laid out, quoted or aliased. */
    String plain() {
        if (node instanceof ScalarNode scalar) {
            return scalar.getValue().strip();
        }
        return isList()
                ? items().stream().map(YamlValue::plain).toList().toString()
                : entries().entrySet().stream()
                        .map(entry -> entry.getKey() + ": " + entry.getValue().plain())
                        .collect(Collectors.joining(", ", "{", "}"));
    }

    /** The line of one of a mapping's keys, which may be above that of its value. The mapping's own if it has none. */
    public String originOf(String key) {
        return tuples().stream()
                .map(this::keyOf)
                .filter(one -> one.text().equals(key))
                .findFirst()
                .orElse(this)
                .origin();
    }

    private YamlValue keyOf(NodeTuple tuple) {
        return new YamlValue(file, "a key", tuple.getKeyNode(), mistakes);
    }

    private List<NodeTuple> tuples() {
        if (node instanceof MappingNode mapping) {
            return mapping.getValue();
        }
        throw expected("keys with values, as in \"key: value\"");
    }
}
