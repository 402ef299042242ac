package frontier.mutants;

import static frontier.mutants.Features.Trait.FREE_MOVES;
import static frontier.mutants.Features.Trait.NO_PATH;
import static frontier.mutants.Features.Trait.SELF_LOOPS;
import static frontier.mutants.Features.Trait.SEVERAL_GOALS;
import static frontier.mutants.Features.Trait.SHALLOW;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/**
 * A correct solver in a student's style, from which mutants are made. It is model-written.
 *
 * @param name its folder among the resources
 * @param set the folder of the set that judges it
 * @param task the id of its task there, which is also that of its algorithm
 * @param features what the visible instances of that task show
 */
record Base(String name, String className, Path set, String task, Promise promise, Features features) {
    static final Path RESOURCES = Path.of("src/test/resources/mutants");

    private static final Path PATHFINDING = Path.of("problems/pathfinding");
    private static final Path PACMAN = Path.of("problems/pacman");
    private static final Path PUZZLES = Path.of("problems/puzzles");
    private static final Path OPEN_LIST = Path.of("src/test/resources/algorithms/open-list");

    private static final Features ONE_GOAL = Features.of(0.5, 10, NO_PATH);
    private static final Features MANY_GOALS = Features.of(0.5, 10, NO_PATH, SEVERAL_GOALS);
    private static final Features UNIT_COSTS = Features.of(1, 1, NO_PATH, SELF_LOOPS);
    private static final Features WHOLE_COSTS = Features.of(1, 5, NO_PATH, SELF_LOOPS);
    private static final Features LOOPS = Features.of(0.25, 10, NO_PATH, SEVERAL_GOALS, SELF_LOOPS);
    private static final Features FREE = Features.of(0.5, 10, NO_PATH, SEVERAL_GOALS, FREE_MOVES);
    private static final Features SOLVABLE = Features.of(0.25, 4, SHALLOW);

    static final List<Base> ALL = List.of(
            new Base("astar-lazy", "AStar", PATHFINDING, "astar", Promise.CHEAPEST, MANY_GOALS),
            new Base("astar-closed", "AStar", PACMAN, "astar", Promise.CHEAPEST, MANY_GOALS),
            new Base("biastar-sides", "BiAStar", PATHFINDING, "biastar", Promise.CHEAPEST, ONE_GOAL),
            new Base("biastar-twice", "BiAStar", PATHFINDING, "biastar", Promise.CHEAPEST, ONE_GOAL),
            new Base("mm-sides", "MM", PATHFINDING, "mm", Promise.CHEAPEST, ONE_GOAL),
            new Base("mm-full-rule", "MM", PATHFINDING, "mm", Promise.CHEAPEST, ONE_GOAL),
            new Base("dfs", "DFS", PACMAN, "dfs", Promise.ANY_PATH, UNIT_COSTS),
            new Base("bfs", "BFS", PACMAN, "bfs", Promise.FEWEST_STEPS, WHOLE_COSTS),
            new Base("ucs", "UCS", PACMAN, "ucs", Promise.CHEAPEST, LOOPS),
            new Base("iddfs", "IterativeDeepening", PUZZLES, "iddfs", Promise.FEWEST_STEPS, SOLVABLE),
            new Base("idastar", "IDAStar", PUZZLES, "idastar", Promise.CHEAPEST, SOLVABLE),
            new Base("greedy", "Greedy", OPEN_LIST, "greedy", Promise.ANY_PATH, ONE_GOAL),
            new Base("wastar", "WeightedAStar", OPEN_LIST, "wastar", Promise.TWICE_THE_CHEAPEST, ONE_GOAL),
            new Base("any", "AnySearch", OPEN_LIST, "any", Promise.CHEAPEST, FREE));

    /** The solver as it is written, in the form of a mutant. */
    Mutant unmutated() {
        try {
            return new Mutant(name, this, Files.readString(RESOURCES.resolve(name + "/" + className + ".java")), "");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
