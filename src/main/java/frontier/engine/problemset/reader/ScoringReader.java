package frontier.engine.problemset.reader;

import frontier.common.BadFileException;
import frontier.common.Decimals;
import frontier.common.Spelling;
import frontier.engine.problemset.Scoring;
import frontier.engine.problemset.TaskRules;
import frontier.engine.problemset.Verdict;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import java.util.Collection;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/** Reads the keys of a task that turn its results into points. */
final class ScoringReader {

    private static final double MOST_POINTS = 1_000_000;

    private ScoringReader() {}

    static Scoring read(YamlFields task, TaskRules rules, Collection<String> earlierTasks) {
        double points = task.required("points").number(0, MOST_POINTS);
        List<Scoring.Tier> tiers =
                task.optional("tiers").map(ScoringReader::tiers).orElse(List.of());
        boolean perInstance = task.optional("scoring")
                .map(value -> value.oneOf(List.of("all", "per-instance")).equals("per-instance"))
                .orElse(false);
        if (perInstance && !tiers.isEmpty()) {
            throw task.required("tiers")
                    .error("tiers are on a task's total, so they cannot go with \"scoring: per-instance\".");
        }
        if (tiers.isEmpty() && task.optional("base").isPresent()) {
            throw task.required("base")
                    .error("\"base\" is what an answer earns below every tier, so it needs \"tiers\".");
        }
        double base = tiers.isEmpty()
                ? points
                : task.optional("base").map(value -> value.number(0, points)).orElse(0.0);
        boolean bonus = task.flag("bonus");
        String group = task.optional("group").map(YamlValue::text).orElse("");
        List<String> after =
                task.each("after").stream().map(id -> earlier(id, earlierTasks)).toList();
        return new Scoring(points, base, tiers, rules.ranksByCost(), perInstance, bonus, group, after);
    }

    private static List<Scoring.Tier> tiers(YamlValue tiers) {
        return tiers.entries().entrySet().stream()
                .map(tier -> new Scoring.Tier(
                        Decimals.parse(tier.getKey())
                                .orElseThrow(() -> tier.getValue()
                                        .error("a tier is \"TOTAL: POINTS\", and "
                                                + BadFileException.quote(tier.getKey()) + " is not a number.")),
                        tier.getValue().number(0, MOST_POINTS)))
                .toList();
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
        task.optional("shares")
                .ifPresent(value -> value.fields("shares", names)
                        .values()
                        .forEach((name, share) -> shares.put(Verdict.valueOf(name), share.number(0, 1))));
        return shares;
    }
}
