package frontier.catalog.tasks.trace;

import frontier.common.Decimals;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.TaskKind;
import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** {@code kind: trace}: the student works a search by hand, on a small graph that is drawn for them. */
public final class TraceKind extends TaskKind {
    public TraceKind() {
        super("trace", "algorithm", "weight");
    }

    @Override
    public boolean isCode() {
        return false;
    }

    @Override
    public HandTrace read(YamlFields task, Catalog catalog) {
        YamlValue named = task.required("algorithm");
        Algorithm algorithm = named.oneOf(List.copyOf(catalog.algorithms().keySet()), Algorithm::key);
        List<HandTrace> fitting = Stream.of(HandTrace.values())
                .filter(trace -> trace.search.algorithm().equals(algorithm))
                .toList();
        if (fitting.isEmpty()) {
            throw named.error("a hand trace has one OPEN list and one round, so it cannot be of \"" + algorithm.key()
                    + "\". It can be of "
                    + list(
                            List.of(HandTrace.values()),
                            search -> search.algorithm().key()) + ".");
        }
        if (algorithm.promise() != Algorithm.Promise.BOUNDED) {
            task.optional("weight").ifPresent(value -> value.tell("\"" + algorithm.key() + "\" has no weight."));
            return fitting.get(0);
        }
        YamlValue given = task.required("weight");
        double weight = given.number(1, 1000);
        return fitting.stream()
                .filter(trace -> trace.search.weight() == weight)
                .findFirst()
                .orElseThrow(() -> given.error("to keep its sums simple, a hand trace's weight is one of "
                        + list(fitting, search -> Decimals.show(search.weight())) + "."));
    }

    private static String list(List<HandTrace> traces, Function<Search, String> word) {
        return traces.stream().map(trace -> word.apply(trace.search)).distinct().collect(Collectors.joining(", "));
    }
}
