package frontier.catalog.tasks.heuristic;

import frontier.engine.judge.report.Informedness;
import frontier.search.CostTable;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.IntToDoubleFunction;
import org.jspecify.annotations.Nullable;

/** Measures accepted heuristics against the true distance and their task's baselines. It decides no verdict. */
final class AuditOfInformedness {

    private final List<String> baselines;
    private final Map<String, Estimator> prepared = new HashMap<>();
    private @Nullable Object preparedFor;

    AuditOfInformedness(List<String> baselines) {
        this.baselines = baselines;
    }

    /** {@code truth} is infinite where the true distance is, or is not known. */
    Informedness measure(Definition problem, Counterexamples values, CostTable truth) {
        int[] states = values.states().stream().toArray();
        OptionalDouble share = Arrays.stream(states)
                .filter(state -> truth.get(state) > 0 && Double.isFinite(truth.get(state)))
                .mapToDouble(state -> values.h().get(state) / truth.get(state))
                .filter(Double::isFinite)
                .average();
        List<String> nowhereBelow = new ArrayList<>();
        List<String> somewhereAbove = new ArrayList<>();
        for (String name : baselines) {
            IntToDoubleFunction baseline = baseline(problem, name).on(values.space());
            if (Arrays.stream(states).noneMatch(state -> values.isBelow(state, baseline))) {
                nowhereBelow.add(name);
                if (Arrays.stream(states).anyMatch(state -> values.isAbove(state, baseline))) {
                    somewhereAbove.add(name);
                }
            }
        }
        return new Informedness(
                share.isPresent() ? Math.round(1e4 * share.getAsDouble()) / 1e4 : null, nowhereBelow, somewhereAbove);
    }

    private Estimator baseline(Definition problem, String name) {
        if (!problem.setting().equals(preparedFor)) {
            prepared.clear();
            preparedFor = problem.setting();
        }
        return prepared.computeIfAbsent(
                name, any -> ((DomainRules.Heuristics<Definition>) DomainRules.of(problem)).named(problem, name));
    }
}
