package frontier.engine.problemset.reader;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Spelling;
import frontier.engine.problemset.Scoring;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.Verdict;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.stream.Stream;

/** Reads the keys of a task that turn its results into points. */
final class ScoringReader {

    private static final double MOST_POINTS = 1_000_000;

    private ScoringReader() {}

    static Scoring read(YamlFields task, TaskRules rules, Collection<String> earlierTasks) {
        Optional<Double> given = task.attemptRequired("points", value -> value.number(0, MOST_POINTS));
        double points = given.orElse(0.0);
        List<Scoring.Tier> tiers = task.attempt("tiers", ScoringReader::tiers).orElse(List.of());
        boolean perInstance = task.attempt("scoring", value -> value.oneOf(List.of("all", "per-instance")))
                .equals(Optional.of("per-instance"));
        boolean tiered = task.has("tiers")
                && !task.attempt("tiers", value -> value.entries().isEmpty()).orElse(false);
        if (perInstance && tiered) {
            task.required("tiers")
                    .tell("tiers are on a task's total, so they cannot go with \"scoring: per-instance\".");
        }
        if (!tiered && task.has("base")) {
            task.required("base").tell("\"base\" is what an answer earns below every tier, so it needs \"tiers\".");
        }
        double base = task.attempt("base", value -> value.number(0, given.orElse(MOST_POINTS)))
                .orElse(tiers.isEmpty() ? points : 0);
        if (rules.ranksByRatio() && tiers.stream().anyMatch(tier -> tier.atMost() < 1)) {
            task.required("tiers")
                    .tell(
                            "these tiers are on total length over total shortest, so none can be below 1. Write 1.05 for 5% longer.");
        }
        boolean bonus = task.flag("bonus");
        String group = task.attempt("group", YamlValue::text).orElse("");
        List<String> after = task.mistakes().each(task.each("after"), id -> earlier(id, earlierTasks));
        return new Scoring(
                points, base, tiers, rules.ranksByCost(), rules.ranksByRatio(), perInstance, bonus, group, after);
    }

    /** None if any is wrong, since the rest would seem to leave points that no tier earns. */
    private static List<Scoring.Tier> tiers(YamlValue value) {
        Map<String, YamlValue> given = value.entries();
        List<Scoring.Tier> tiers = new ArrayList<>();
        given.forEach((total, worth) -> {
            OptionalDouble atMost = Decimals.parse(total);
            if (atMost.isEmpty()) {
                worth.tell("a tier is \"TOTAL: POINTS\", and " + BadFileException.quote(total) + " is not a number.");
            }
            worth.attempt(number -> number.number(0, MOST_POINTS))
                    .ifPresent(points -> atMost.ifPresent(most -> tiers.add(new Scoring.Tier(most, points))));
        });
        return tiers.size() == given.size() ? List.copyOf(tiers) : List.of();
    }

    private static String earlier(YamlValue id, Collection<String> earlierTasks) {
        if (!earlierTasks.contains(id.text())) {
            throw id.error("\"after\" names " + BadFileException.quote(id.text()) + ", which is no earlier code task."
                    + Spelling.suggest(id.text(), earlierTasks));
        }
        return id.text();
    }

    static Map<Verdict, Double> shares(YamlFields task) {
        List<String> names = Stream.of(Verdict.values())
                .filter(verdict ->
                        verdict.isFailure() && verdict != Verdict.NOT_SUBMITTED && verdict != Verdict.COMPILE_ERROR)
                .map(Verdict::name)
                .toList();
        Map<Verdict, Double> shares = new EnumMap<>(Verdict.class);
        task.attempt("shares", value -> value.fields("shares", names).values())
                .orElse(Map.of())
                .forEach((name, value) -> value.attempt(share -> share.number(0, 1))
                        .ifPresent(share -> shares.put(Verdict.valueOf(name), share)));
        return shares;
    }
}
