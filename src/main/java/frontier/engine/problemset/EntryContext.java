package frontier.engine.problemset;

import frontier.space.Definition;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.codec.digest.DigestUtils;
import org.jspecify.annotations.Nullable;

/**
 * What an entry under {@code instances} is read for.
 *
 * @param task the keys of the task that it is under
 * @param counts by source, how many of the task's instances have come from it
 * @param answers what the set's own domain has said while the set was read, this time or an earlier one
 */
public record EntryContext(
        SetFiles files,
        YamlFields task,
        TaskRules rules,
        Map<String, Integer> counts,
        Draws draws,
        int heapMegabytes,
        Map<String, List<String>> answers) {
    public static final int MOST_RANDOM = 1000;

    /** Some keys, and those that every entry may have. */
    public static List<String> keys(String... own) {
        return Stream.concat(Arrays.stream(own), Stream.of("name", "heuristic", "hidden", "counted"))
                .toList();
    }

    public boolean isTwoWay() {
        return rules.search().filter(search -> search.algorithm().isTwoWay()).isPresent();
    }

    /** The heuristic that the entry names or, failing that, its task. */
    public Optional<YamlValue> heuristicOf(YamlFields entry) {
        Optional<String> compared =
                Stream.of("equals", "dominates").filter(task::has).findFirst();
        if (compared.isPresent() && entry.has("heuristic")) {
            entry.required("heuristic")
                    .tell("the task's \"" + compared.get() + "\" already names the heuristic of every instance.");
        }
        return entry.optional("heuristic").or(() -> task.optional(compared.orElse("heuristic")));
    }

    /** Makes an entry's instances. One alone has the entry's name as it is; otherwise each is numbered. */
    public List<Instance> instances(YamlFields entry, String source, List<Draft> drafts) {
        for (String key : List.of("seed", "scramble")) {
            if (entry.optional(key).isPresent() && entry.optional("random").isEmpty()) {
                entry.required(key).tell("\"" + key + "\" does nothing without \"random\".");
            }
        }
        Optional<String> name = entry.attempt("name", YamlValue::text);
        boolean counted = entry.attempt("counted", YamlValue::flag).orElse(true);
        boolean hidden = entry.flag("hidden");
        List<Instance> instances = new ArrayList<>();
        for (Draft draft : drafts) {
            String own = name.filter(any -> drafts.size() == 1).orElseGet(() -> numbered(name.orElse(source)));
            instances.add(new Instance(own, draft.definition, hidden, counted, draft.origin, draft.listedCost));
        }
        return instances;
    }

    /** An instance that has yet to be named. */
    public record Draft(
            Definition definition, String origin, @Nullable Double listedCost) {
        public Draft(Definition definition, YamlFields entry) {
            this(definition, entry.whole().origin(), null);
        }
    }

    /**
     * A generator for each of an entry's {@code random} instances. Each is seeded through a hash, so one instance says
     * nothing about another, and a correction to a map moves only the instances that it touches.
     */
    public List<Random> generators(YamlFields entry, String source) {
        String seed = entry.attempt("seed", YamlValue::text).orElse("secret " + draws.secretSeed());
        String series = seed + "/" + source + "/" + entry.flag("hidden");
        return Stream.generate(() -> new Random(
                        ByteBuffer.wrap(DigestUtils.sha256(numbered(series))).getLong()))
                .limit(randomCount(entry))
                .toList();
    }

    /** Tells the mistakes in the keys that every entry may have, whatever else is wrong with it. */
    public void checkCommonKeys(YamlFields entry) {
        instances(entry, "", List.of());
        if (entry.has("random")) {
            randomCount(entry);
        }
    }

    private static long randomCount(YamlFields entry) {
        return entry.attemptRequired("random", count -> count.whole(1, MOST_RANDOM))
                .orElse(0L);
    }

    /** A number below {@code size} that passes a test. Some must. */
    public static int draw(Random random, int size, IntPredicate wanted) {
        return IntStream.generate(() -> random.nextInt(size))
                .filter(wanted)
                .findFirst()
                .orElseThrow();
    }

    /** The next name from a source, as in {@code caves.map:3}. */
    private String numbered(String source) {
        return source + ":" + counts.merge(source, 1, Integer::sum);
    }
}
