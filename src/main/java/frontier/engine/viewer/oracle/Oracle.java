package frontier.engine.viewer.oracle;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import frontier.engine.problemset.BaselineNames;
import frontier.engine.verify.BaselineHeuristics;
import frontier.engine.verify.Optima;
import frontier.engine.verify.puzzle.PuzzleBaselines;
import frontier.engine.viewer.Picture;
import frontier.engine.viewer.StatePictures;
import frontier.space.Definition;
import frontier.space.GraphSpace;
import frontier.space.Moves;
import frontier.space.PacmanDefinition;
import frontier.space.PacmanSpace;
import frontier.space.PuzzleDefinition;
import frontier.space.PuzzleEstimate;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.Tiles;
import java.time.Duration;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Answers questions, a few at a time, each within a small budget. Thread-safe. */
public final class Oracle {
    private static final int MOST_AT_ONCE = 2;

    /** The table of the x-y heuristic grows too fast with more rows or columns. */
    private static final int MOST_LINES_FOR_X_Y = 4;

    /** The 15-puzzle's tables take about 15 MB. */
    private static final int MOST_GOALS_KEPT = 2;

    private final Semaphore turns = new Semaphore(MOST_AT_ONCE, true);
    private final LoadingCache<Tiles, Map<String, ToDoubleFunction<Tiles>>> puzzleHeuristics = Caffeine.newBuilder()
            .maximumSize(MOST_GOALS_KEPT)
            .expireAfterAccess(Duration.ofMinutes(10))
            .build(Oracle::prepare);

    /** Throws {@link BadFileException}, with a message for the asker, if the question names no state of the instance. */
    public Reply ask(Definition instance, Question question) {
        Definition problem = Questions.read(instance, question);
        turns.acquireUninterruptibly();
        try {
            return reply(instance, problem);
        } finally {
            turns.release();
        }
    }

    private Reply reply(Definition instance, Definition problem) {
        Space space = problem.open();
        Moves moves = new Moves();
        space.expand(Side.FORWARD, space.start(), moves);
        List<Reply.Successor> successors = IntStream.range(0, moves.size())
                .mapToObj(i -> new Reply.Successor(
                        moves.action(i),
                        moves.cost(i),
                        brief(problem, space, moves.state(i)),
                        Question.about(problem, space, moves.state(i))))
                .toList();
        Optional<Optima.Solved> solved = Optima.quickly(problem);
        // A graph is laid out from its own start, and keeps still while the question moves about it.
        boolean graph = problem instanceof GraphSpace;
        return new Reply(
                Question.about(problem, space, space.start()),
                space.isGoal(space.start()),
                successors,
                estimates(problem),
                solved.map(Optima.Solved::cost).orElse(null),
                Picture.of(graph ? instance : problem),
                StatePictures.following(
                        space, solved.map(Optima.Solved::actions).orElse(List.of())));
    }

    private static String brief(Definition problem, Space space, int state) {
        if (problem instanceof PacmanDefinition pacman && pacman.goal().isTour()) {
            PacmanSpace maze = (PacmanSpace) space;
            return pacman.layout().cell(maze.position(state)) + " with " + maze.targetsLeft(state).length + " left";
        }
        return space.describe(state);
    }

    private Map<String, Double> estimates(Definition problem) {
        Map<String, Double> values = new LinkedHashMap<>();
        if (problem instanceof GraphSpace graph) {
            values.put("toGoal", graph.estimate(Side.FORWARD, graph.start()));
            values.put("toStart", graph.estimate(Side.BACKWARD, graph.start()));
        } else if (problem instanceof PuzzleDefinition puzzle) {
            puzzleHeuristics
                    .get(puzzle.goal())
                    .forEach((name, heuristic) -> values.put(name, heuristic.applyAsDouble(puzzle.start())));
        } else {
            for (String name : BaselineNames.forProblem(problem)) {
                Space space = BaselineHeuristics.withHeuristic(problem, name);
                values.put(name, space.estimate(Side.FORWARD, space.start()));
            }
        }
        return values;
    }

    private static Map<String, ToDoubleFunction<Tiles>> prepare(Tiles goal) {
        Map<String, ToDoubleFunction<Tiles>> prepared = new LinkedHashMap<>();
        for (String name : BaselineNames.forProblem(new PuzzleDefinition(goal, goal, PuzzleEstimate.ZERO))) {
            if (!name.equals("x-y") || Math.max(goal.rows(), goal.columns()) <= MOST_LINES_FOR_X_Y) {
                prepared.put(name, PuzzleBaselines.named(name, goal));
            }
        }
        return prepared;
    }
}
