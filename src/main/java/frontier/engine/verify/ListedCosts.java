package frontier.engine.verify;

import static frontier.common.Decimals.count;
import static frontier.common.Decimals.show;

import frontier.common.Mistakes;
import frontier.engine.extension.Domain;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.search.SearchResult;
import frontier.space.Definition;
import java.util.ArrayList;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Compares the costs that a set's files list with the optimal ones. */
final class ListedCosts {
    /** Each explanation takes several searches. */
    private static final int MOST_EXPLAINED = 5;

    /** Of a file's costs that agree, and of those that do not, another rule is tried on this many. */
    private static final int SAMPLE = 25;

    private record Listed(Instance instance, double listed, double optimal) {
        String file() {
            return StringUtils.substringBeforeLast(instance.origin(), ", line ");
        }

        /** Files round to two decimals or six digits, and MovingAI lists 0 where there is no path. */
        boolean fits(double cost) {
            return Math.abs(listed - cost) <= Math.max(0.011, 1e-5 * cost)
                    || (listed == 0 && cost == SearchResult.NO_PATH);
        }

        boolean agrees() {
            return fits(optimal);
        }

        String disagreement() {
            return instance.origin() + ": the listed cost is " + show(listed) + ", but "
                    + (optimal == SearchResult.NO_PATH
                            ? "there is no path"
                            : "the cheapest path costs " + show(optimal))
                    + ", and that is what is judged.";
        }
    }

    private final ReferenceSearches searches;

    ListedCosts(ReferenceSearches searches) {
        this.searches = searches;
    }

    /** One for each cost that disagrees, but only one for all those that the same other rule would mend. */
    List<String> warnings(ProblemSet set) {
        Map<String, List<Listed>> byRule = new LinkedHashMap<>();
        List<String> singles = new ArrayList<>();
        for (Collection<Listed> file : byFile(set)) {
            List<Listed> wrong = file.stream().filter(one -> !one.agrees()).toList();
            if (!wrong.isEmpty()) {
                ruleFor(wrong, file.stream().filter(Listed::agrees).toList())
                        .ifPresentOrElse(
                                rule -> byRule.computeIfAbsent(rule, any -> new ArrayList<>())
                                        .addAll(wrong),
                                () -> singles.addAll(each(wrong)));
            }
        }
        return Stream.concat(
                        byRule.entrySet().stream().map(rule -> together(rule.getValue(), rule.getKey())),
                        singles.stream())
                .toList();
    }

    /** A file that two entries read under different rules is here twice. */
    private List<Collection<Listed>> byFile(ProblemSet set) {
        Map<List<Object>, Map<List<Object>, Listed>> files = new LinkedHashMap<>();
        for (Task task : set.tasks()) {
            for (Instance instance : task.instances()) {
                Double cost = instance.listedCost();
                if (cost != null) {
                    Listed one = new Listed(
                            instance, cost, searches.catalog().kindOf(task).optimalCost(task, instance, searches));
                    files.computeIfAbsent(
                                    List.of(one.file(), instance.definition().setting()), any -> new LinkedHashMap<>())
                            .putIfAbsent(List.of(instance.origin(), one.listed, one.optimal), one);
                }
            }
        }
        return files.values().stream().map(Map::values).toList();
    }

    private Optional<String> ruleFor(List<Listed> wrong, List<Listed> right) {
        return domain(wrong.get(0))
                .ruleThatFits(Stream.concat(sample(wrong), sample(right))
                        .map(one -> new Domain.ListedCost<>(one.instance.definition(), one::fits))
                        .toList());
    }

    private static Stream<Listed> sample(List<Listed> all) {
        int size = Math.min(SAMPLE, all.size());
        return IntStream.range(0, size).mapToObj(i -> all.get(i * all.size() / size));
    }

    private static String together(List<Listed> wrong, String rule) {
        List<String> files = wrong.stream().map(Listed::file).distinct().toList();
        String others = wrong.size() == 1
                ? " It fits "
                : " In all, " + count(wrong.size()) + " costs in " + String.join(", ", files) + " disagree. They fit ";
        return wrong.get(0).disagreement() + others + rule;
    }

    private List<String> each(List<Listed> wrong) {
        List<String> warnings = new ArrayList<>();
        for (Listed one : wrong) {
            if (warnings.size() == Mistakes.MOST_BAD_LINES) {
                warnings.add(one.instance.origin() + ": from here on, " + count(wrong.size() - warnings.size())
                        + " more listed costs disagree.");
                break;
            }
            String why = warnings.size() < MOST_EXPLAINED
                    ? domain(one).explainListedCost(one.instance.definition(), one::fits)
                    : "";
            warnings.add((one.disagreement() + " " + why).strip());
        }
        return warnings;
    }

    private Domain<Definition> domain(Listed one) {
        return searches.catalog().domainOf(one.instance.definition());
    }
}
