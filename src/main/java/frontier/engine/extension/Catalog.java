package frontier.engine.extension;

import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.Algorithm;
import frontier.engine.problemset.Task;
import frontier.space.Definition;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * All that a judge can be asked to grade. Messages list the choices in this order.
 *
 * @param algorithms each with its reference, which may be that of another
 */
public record Catalog(List<Domain<?>> domains, Map<Algorithm, ReferenceAlgorithm> algorithms, List<TaskKind> kinds) {
    /** The domain of a problem, typed so that it accepts that problem. */
    @SuppressWarnings("unchecked") // A domain has the type of its rules.
    public Domain<Definition> domainOf(Definition problem) {

        return (Domain<Definition>) domains.stream()
                .filter(domain -> domain.rules().equals(problem.rules()))
                .findFirst()
                .orElseThrow();
    }

    public TaskKind kindOf(Task task) {
        return kinds.stream()
                .filter(kind -> kind.key().equals(task.kind()))
                .findFirst()
                .orElseThrow();
    }

    public ReferenceAlgorithm referenceOf(Algorithm algorithm) {
        return requireNonNull(algorithms.get(algorithm));
    }

    /** The short title of each reference, by the name that reports have for it. */
    public Map<String, String> referenceTitles() {
        return Stream.concat(algorithms.values().stream(), kinds.stream().flatMap(kind -> kind.yardsticks().stream()))
                .distinct()
                .collect(Collectors.toMap(ReferenceAlgorithm::name, ReferenceAlgorithm::shortTitle));
    }
}
