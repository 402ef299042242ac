package frontier.space;

import frontier.api.Point;
import frontier.api.Problem;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/**
 * What a sandbox needs of a domain. The runner makes one from its class's name, so it must be a public record with no components. Solvers work on every domain. For each other thing that students can write for it,
 * the class implements one of the nested interfaces.
 */
public interface DomainRules<D extends Definition> {
    /** The rules of a problem, typed so that they accept it. */
    @SuppressWarnings("unchecked") // A problem's rules are those of its own class.
    static DomainRules<Definition> of(Definition problem) {
        return (DomainRules<Definition>) problem.rules();
    }

    /**
     * Stored references carry hashes of these bytes, so a problem must give the same bytes in every release.
     *
     * @param previous the last problem of this domain on the stream; what the two share need not be sent again
     */
    void write(D problem, @Nullable D previous, DataOutputStream out) throws IOException;

    D read(@Nullable D previous, DataInputStream in) throws IOException;

    /** Problems with one goal that a new runner searches while it waits, so that the JIT compiles the domain's code. */
    default List<D> warmUp() {
        return List.of();
    }

    /** Students can write heuristics for the domain. */
    interface Heuristics<D extends Definition> extends DomainRules<D> {
        Class<?> heuristicApi();

        /** Prepares a student's object. {@code onMoves} charges it for so many moves that it has been told of. */
        Estimator prepare(Object heuristic, D problem, IntConsumer onMoves);

        /** One of the domain's own heuristics, by the name that set.yaml has for it. */
        Estimator named(D problem, String name);

        /** What to try when a heuristic differs from the named one that it should equal, with a leading space. */
        default String adviceOnWrongValue() {
            return "";
        }
    }

    /** Answers on the domain can be lists of actions. */
    interface Actions<D extends Definition> extends DomainRules<D> {
        /** The action that a student means by a name, or null if the domain has none such. */
        @Nullable
        String actionNamed(String name);

        String adviceOnUnknownAction();

        /** {@code possible} are the actions of the state where one could not be done. */
        String adviceOnImpossibleAction(List<String> possible);
    }

    /** Students can formulate the domain's problems. Every move must cost 1. */
    interface Formulations<D extends Definition> extends Actions<D> {
        Class<?> formulationApi();

        @Nullable
        Problem<?> formulate(Object formulation, D problem);
    }

    /** Students can write planners for the domain. */
    interface Planners<D extends Definition> extends Actions<D> {
        Class<?> plannerApi();

        @Nullable
        List<?> plan(Object planner, D problem);

        /** Whether a plan is scored on its length, rather than having to be a shortest. */
        boolean acceptsAnyPlan(D problem);
    }

    /** Students can write routers for the domain, which go in straight lines from the point of the start to that of the goal. */
    interface Routers<D extends Definition> extends DomainRules<D> {
        /** The rules of a problem that a route task has. */
        static Routers<Definition> of(Definition problem) {
            return (Routers<Definition>) DomainRules.of(problem);
        }

        Class<?> routerApi();

        /** Asks a student's object. {@code onMoves} charges it for so many moves, corners or neighbours that it has been told of. */
        @Nullable
        List<?> route(Object router, D problem, IntConsumer onMoves);

        /** Where a route may go. */
        Polygons ground(D problem);

        Point point(D problem, int state);

        /** The obstacles within a distance of a point, where the domain has names for them. */
        default List<Obstacle> obstaclesAt(D problem, Point point, double within) {
            return List.of();
        }

        /** {@code name} is as a message has it. */
        record Obstacle(String name, List<Point> corners) {}

        /** What to try when a route begins or ends in the wrong place. */
        String adviceOnEnds();

        /** What to try when a segment leaves the ground. */
        String adviceOnCrossing();
    }
}
