package frontier.engine.problemset;

import frontier.api.GridHeuristic;
import frontier.api.MazeFormulation;
import frontier.api.PacmanHeuristic;
import frontier.api.PacmanPlanner;
import frontier.api.PuzzleFormulation;
import frontier.api.PuzzleHeuristic;
import frontier.api.Solver;
import frontier.api.TwoWaySolver;
import frontier.search.Ties;
import frontier.space.Definition;
import frontier.space.GridSpace;
import frontier.space.PuzzleDefinition;
import java.io.Serializable;
import java.util.List;
import java.util.Map;

/**
 * Something to hand in, and the instances that it is judged on.
 *
 * @param className the simple name of the student's class; empty for a written task
 * @param ties how the references break ties
 * @param shares the share of the points that a verdict earns, where that is not its usual one
 */
public record Task(
        String id,
        String className,
        Kind kind,
        Ties ties,
        Scoring scoring,
        Map<Verdict, Double> shares,
        BudgetOverrides overrides,
        boolean leaderboard,
        List<Instance> instances)
        implements Serializable {

    public boolean isCode() {
        return !(kind instanceof Kind.Written);
    }

    public double share(Verdict verdict) {
        return shares.getOrDefault(verdict, verdict.share());
    }

    /** The interface that the student's class implements. It follows from the kind and the first instance's domain. */
    public Class<?> api() {
        if (kind instanceof Kind.Search search) {
            return search.algorithm().isTwoWay() ? TwoWaySolver.class : Solver.class;
        }
        if (kind instanceof Kind.Planner) {
            return PacmanPlanner.class;
        }
        Definition first = instances.get(0).definition();
        if (kind instanceof Kind.Formulation) {
            return first instanceof PuzzleDefinition ? PuzzleFormulation.class : MazeFormulation.class;
        }
        if (first instanceof PuzzleDefinition) {
            return PuzzleHeuristic.class;
        }
        return first instanceof GridSpace ? GridHeuristic.class : PacmanHeuristic.class;
    }

    public Task withInstances(List<Instance> others) {
        return new Task(id, className, kind, ties, scoring, shares, overrides, leaderboard, others);
    }
}
