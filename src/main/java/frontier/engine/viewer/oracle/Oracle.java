package frontier.engine.viewer.oracle;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import frontier.common.BadFileException;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.Domain.Effort;
import frontier.engine.extension.Domain.Question;
import frontier.engine.extension.Picture;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.extension.Solved;
import frontier.engine.problemset.Task;
import frontier.engine.viewer.StatePictures;
import frontier.space.Definition;
import frontier.space.Estimator;
import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Semaphore;
import java.util.stream.IntStream;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** Answers questions, a few at a time, each within a small budget. Thread-safe. */
public final class Oracle {
    private static final int MOST_AT_ONCE = 2;
    private static final int MOST_CHARACTERS = 6000;

    /** For each domain. One setting's tables can take 15 MB. */
    private static final int MOST_SETTINGS_KEPT = 2;

    private final Catalog catalog;
    private final Semaphore turns = new Semaphore(MOST_AT_ONCE, true);
    private final Map<Domain<?>, Cache<Object, Map<String, Estimator>>> prepared = new ConcurrentHashMap<>();
    private final Caffeine<Object, Object> caches =
            Caffeine.newBuilder().maximumSize(MOST_SETTINGS_KEPT).expireAfterAccess(Duration.ofMinutes(10));

    public Oracle(Catalog catalog) {
        this.catalog = catalog;
    }

    /** Throws {@link BadFileException}, with a message for the asker, if the question names no state of the instance. */
    public Reply ask(Definition instance, Question question) {
        return ask(instance, question, null);
    }

    /** The same for an instance of a task, which may add to the answer. */
    public Reply ask(Definition instance, Question question, @Nullable Task task) {
        if (StringUtils.length(question.state()) + StringUtils.length(question.goal()) > MOST_CHARACTERS) {
            throw new BadFileException("The question", "it is longer than " + MOST_CHARACTERS + " characters.");
        }
        Domain<Definition> domain = catalog.domainOf(instance);
        Definition problem = domain.asked(instance, question);
        turns.acquireUninterruptibly();
        try {
            return reply(domain, instance, problem, task);
        } finally {
            turns.release();
        }
    }

    private Reply reply(Domain<Definition> domain, Definition instance, Definition problem, @Nullable Task task) {
        Space space = problem.open();
        Moves moves = new Moves();
        space.expand(Side.FORWARD, space.start(), moves);
        List<Reply.Successor> successors = IntStream.range(0, moves.size())
                .mapToObj(i -> new Reply.Successor(
                        moves.action(i),
                        moves.cost(i),
                        domain.describeBriefly(space, moves.state(i)),
                        domain.question(space, moves.state(i))))
                .toList();
        Map<String, Double> estimates = new LinkedHashMap<>();
        heuristics(domain, problem)
                .forEach((name, heuristic) ->
                        estimates.put(name, heuristic.on(space).applyAsDouble(space.start())));
        ReferenceSearches searches = new ReferenceSearches(catalog);
        Optional<Solved> solved = searches.optimum(problem, Effort.QUICK);
        Picture picture = domain.picture(problem);
        return new Reply(
                domain.question(space, space.start()),
                space.isGoal(space.start()),
                successors,
                estimates,
                solved.map(Solved::cost).orElse(null),
                // A graph is laid out from its own start, and keeps still while the question moves about it.
                picture instanceof Picture.Graph ? domain.picture(instance) : picture,
                new StatePictures(domain, picture, space)
                        .following(solved.map(Solved::actions).orElse(List.of())),
                task == null
                        ? null
                        : catalog.kindOf(task)
                                .drawing(task, problem, List::of, searches)
                                .orElse(null));
    }

    private Map<String, Estimator> heuristics(Domain<Definition> domain, Definition problem) {
        return prepared.computeIfAbsent(domain, any -> caches.build()).get(problem.setting(), any -> {
            Map<String, Estimator> byName = new LinkedHashMap<>();
            domain.heuristics(problem, Effort.QUICK).forEach(name -> byName.put(name, domain.heuristic(problem, name)));
            return byName;
        });
    }
}
