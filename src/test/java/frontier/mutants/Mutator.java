package frontier.mutants;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes every mutant of a base that one operator gives at one place. Some of them do not compile. */
final class Mutator {
    private record Operator(String name, Pattern pattern, String replacement) {}

    private static final String ARGUMENTS = "\\((?:[^()]|\\([^()]*\\))*\\)";

    /** A name or a number, with any fields and calls after it. */
    private static final String TERM = "(?<![\\w.])(?:[\\w.]|" + ARGUMENTS + ")++";

    private static final String SUM = TERM + "(?: [+*] " + TERM + ")*+";
    private static final String TEST = "!?" + SUM + "(?: [<>=!]=? " + SUM + ")?+";
    private static final String IF = "\\bif \\((?:[^()]|" + ARGUMENTS + ")*\\)";
    private static final Pattern DECLARATION = Pattern.compile("^(import|public|record|class|<S>) .*");

    private static final List<Operator> OPERATORS = List.of(
            rule("boundary", " ([<>]) ", " $1= "),
            rule("boundary", " ([<>])= ", " $1 "),
            rule("relation", " <(=?) ", " >$1 "),
            rule("relation", " >(=?) ", " <$1 "),
            rule("relation", " [<>]= ", " == "),
            rule("off-by-one", " ([<>]=?) (" + SUM + ")", " $1 $2 + 1"),
            rule("off-by-one", " ([<>]=?) (" + SUM + ")", " $1 $2 - 1"),
            rule("constant", "(?<![\\w.])0(\\.0)?\\b", "1$1"),
            rule("constant", "\\b1\\b", "2"),
            rule("constant", "\\b2\\b", "1"),
            rule("constant", "\\b2\\b", "3"),
            rule("arithmetic", " \\+ ", " - "),
            rule("arithmetic", " \\* ", " + "),
            rule("drop-term", " \\+ " + TERM, ""),
            rule("drop-term", TERM + " \\+ ", ""),
            rule("min-max", "Math\\.min", "Math.max"),
            rule("min-max", "Math\\.max", "Math.min"),
            rule("min-max", "Math\\.m..\\((" + SUM + "), (" + SUM + ")\\)", "$1"),
            rule("min-max", "Math\\.m..\\((" + SUM + "), (" + SUM + ")\\)", "$2"),
            rule("min-max", "Math\\.m..\\((" + SUM + "), (" + SUM + ")\\)", "($1 + $2)"),
            rule("and-or", "&&", "||"),
            rule("and-or", "\\|\\|", "&&"),
            rule("drop-condition", " (&&|\\|\\|) " + TEST, ""),
            rule("drop-condition", TEST + " (&&|\\|\\|) ", ""),
            rule("drop-condition", IF + " \\{", "if (true) {"),
            rule("negate", "\\(!", "("),
            rule("delete", "^(if .*|[\\w.]+(\\(.*\\)|\\+\\+| = .*));$", ";"),
            rule("continue-break", "continue;", "break;"),
            rule("int-cast", TERM + "(?<=\\.cost\\(\\)|\\.estimate\\(next\\)|\\.estimate\\(state\\))", "(int) $0"),
            rule("int-cast", "^(double \\w+|best) = (.* .*);$", "$1 = (int) ($2);"),
            rule("int-cast", "Double\\.compare\\((" + TERM + "), (" + TERM + ")\\)", "(int) ($1 - $2)"),
            rule("unit-cost", "step\\.cost\\(\\)", "1"),
            rule("keep-first", "\\.put\\((next|state)", ".putIfAbsent($1"),
            rule("wrong-end", "(add|poll|remove)First", "$1Last"),
            rule("wrong-end", "(add|poll|remove)Last", "$1First"),
            rule("wrong-value", "\\.[fp]\\b", ".g"),
            rule("wrong-value", "\\.g\\b(?!\\.)", ".f"),
            rule("wrong-state", "(?<=\\()next\\b", "state"),
            rule("wrong-side", "\\bforward(?=\\.)", "backward"),
            rule("wrong-side", "\\bbackward(?=\\.)", "forward"),
            rule("wrong-side", "\\bmine(?=\\.)", "other"),
            rule("wrong-side", "\\bother(?=\\.)", "mine"),
            rule("wrong-side", "\\b(g|open|top)F(?=\\.)", "$1B"),
            rule("wrong-side", "\\b(g|open|top)B(?=\\.)", "$1F"),
            rule("wrong-side", "toGoal", "toStart"),
            rule("wrong-side", "toStart", "toGoal"),
            rule("wrong-side", "predecessors", "successors"));

    private Mutator() {}

    private static Operator rule(String name, String pattern, String replacement) {
        return new Operator(name, Pattern.compile(pattern), replacement);
    }

    static List<Mutant> mutate(Base base) {
        List<String> lines =
                base.unmutated().source().lines().map(String::strip).toList();
        Map<String, Mutant> bySource = new LinkedHashMap<>();
        for (int place = 0; place < lines.size(); place++) {
            String line = lines.get(place);
            if (DECLARATION.matcher(line).matches()) {
                continue;
            }
            int earlierCopies = Collections.frequency(lines.subList(0, place), line);
            for (Operator operator : OPERATORS) {
                for (String changed : changes(line, operator)) {
                    List<String> mutated = new ArrayList<>(lines);
                    mutated.set(place, changed);
                    String source = String.join("\n", mutated);
                    String id = "%s/%s/%08x"
                            .formatted(base.name(), operator.name(), Mutant.hash(line + earlierCopies + changed));
                    String slip = "line %d: %s  ->  %s".formatted(place + 1, line, changed);
                    bySource.putIfAbsent(source, new Mutant(id, base, source, slip));
                }
            }
        }
        return List.copyOf(bySource.values());
    }

    private static List<String> changes(String line, Operator operator) {
        List<String> changes = new ArrayList<>();
        Matcher match = operator.pattern().matcher(line);
        for (int from = 0; match.find(from); from = match.start() + 1) {
            StringBuilder changed = new StringBuilder();
            match.appendReplacement(changed, operator.replacement()).appendTail(changed);
            changes.add(changed.toString());
        }
        return changes;
    }
}
