package frontier.api;

import java.util.List;

/** A navigation mesh: the ground that can be walked on, as convex polygons. They are numbered from 0. */
public interface Mesh {
    /** The number of polygons. */
    int size();

    /**
     * A polygon's corners, in a new list that is yours to change. They go counterclockwise where y grows upward, so the
     * polygon is on the left of each edge. Three in a row may be in line.
     */
    List<Point> corners(int polygon);

    /**
     * The polygons across a polygon's edges, in a new list that is yours to change. Item i is across the edge from corner
     * i - 1 to corner i, so item 0 is across the edge from the last corner to the first. It is -1 where the edge is a wall.
     */
    List<Integer> neighbours(int polygon);

    /** A polygon that has the point inside it or on its edge, or -1 if there is none. */
    int polygonAt(Point p);
}
