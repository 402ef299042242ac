package frontier.engine.extension;

import frontier.api.Point;
import frontier.engine.judge.trace.RouteMark;
import frontier.space.Plane;
import java.util.List;

/**
 * The lines that are drawn over a problem's picture, for a task whose answers are routes. One that does not exist is empty.
 *
 * @param answer as far as it can be drawn
 * @param path a cheapest path by the domain's own moves
 * @param marks what is wrong with the answer
 */
public record RouteDrawing(List<Point> answer, List<Point> path, List<Point> shortest, List<RouteMark> marks) {
    public double shortestLength() {
        return Plane.length(shortest);
    }
}
