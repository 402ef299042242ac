package frontier.engine.viewer.oracle;

import frontier.engine.extension.Domain.Question;
import frontier.engine.extension.Picture;
import frontier.engine.extension.RouteDrawing;
import frontier.search.SearchResult;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What the oracle knows of a state.
 *
 * @param asked the question with every part filled in
 * @param estimates by the heuristic's name
 * @param distance -1 where no goal can be reached; null where finding out is beyond the budget
 * @param path the poses of a cheapest path, if one was found
 * @param routes where the question is about an instance of a task whose answers are routes
 */
public record Reply(
        Question asked,
        boolean isGoal,
        List<Successor> successors,
        Map<String, Double> estimates,
        @Nullable Double distance,
        Picture picture,
        List<int[]> path,
        @Nullable RouteDrawing routes) {

    /** A move, and the question that asks about where it leads. */
    public record Successor(String action, double cost, String state, Question question) {}

    public boolean isDeadEnd() {
        return distance != null && distance == SearchResult.NO_PATH;
    }
}
