package frontier.domains.mesh;

import frontier.api.Mesh;
import frontier.api.Point;
import frontier.space.Polygons;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import java.util.function.IntFunction;

/** A mesh as a router sees it. {@code onItems} charges for so many corners or neighbours. */
record MeshView(Polygons polygons, IntConsumer onItems) implements Mesh {
    /** Finding a point's polygon is charged as so many items. */
    private static final int ITEMS_TO_LOCATE = 50;

    @Override
    public int size() {
        return polygons.size();
    }

    @Override
    public List<Point> corners(int polygon) {
        return eachEdge(polygon, polygons::tail);
    }

    @Override
    public List<Integer> neighbours(int polygon) {
        return eachEdge(polygon, edge -> polygons.across(polygons.previous(edge)));
    }

    private <T> List<T> eachEdge(int polygon, IntFunction<T> item) {
        if (polygon < 0 || polygon >= size()) {
            throw new IndexOutOfBoundsException("There is no polygon " + polygon + ". They are numbered from 0 to "
                    + (size() - 1) + ", and a neighbour of -1 is a wall.");
        }
        List<T> items = new ArrayList<>();
        for (int edge = polygons.firstEdge(polygon); edge < polygons.endEdge(polygon); edge++) {
            items.add(item.apply(edge));
        }
        onItems.accept(items.size());
        return items;
    }

    @Override
    public int polygonAt(Point p) {
        onItems.accept(ITEMS_TO_LOCATE);
        return polygons.polygonAt(p);
    }

    @Override
    public String toString() {
        return "a mesh of " + size() + " polygons";
    }
}
