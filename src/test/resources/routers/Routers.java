import frontier.api.*;
import java.util.*;

/** Routers in students' styles, model-written and model-labelled. Each class below is right or wrong as RoutersIT says. */
abstract class Base implements GridRouter {
    record Node(Point at, double g, double f, Node parent) {}

    GridMap map;

    abstract boolean sees(Point a, Point b);

    boolean blocked(double x, double y) {
        return !map.isOpen(new Cell((int) Math.floor(x), (int) Math.floor(y)));
    }

    static Point centre(Cell cell) {
        return new Point(cell.x() + 0.5, cell.y() + 0.5);
    }

    static double distance(Point a, Point b) {
        return Math.hypot(a.x() - b.x(), a.y() - b.y());
    }

    List<Point> neighbours(Point at, Point goal) {
        return map.moves(new Cell((int) at.x(), (int) at.y())).stream()
                .map(step -> centre(step.state()))
                .toList();
    }

    /** Theta* takes the parent's parent where it can. */
    Node parentFor(Node node, Point next) {
        return node;
    }

    List<Point> finish(List<Point> path) {
        for (boolean dropped = true; dropped; ) {
            dropped = pass(path);
        }
        return path;
    }

    boolean pass(List<Point> path) {
        int before = path.size();
        for (int i = 1; i + 1 < path.size(); i++) {
            if (sees(path.get(i - 1), path.get(i + 1))) {
                path.remove(i--);
            }
        }
        return path.size() < before;
    }

    @Override
    public List<Point> route(GridMap map, Cell start, Cell end) {
        this.map = map;
        Point goal = centre(end);
        PriorityQueue<Node> open = new PriorityQueue<>(Comparator.comparingDouble(Node::f));
        Set<Point> closed = new HashSet<>();
        Node node = new Node(centre(start), 0, 0, null);
        for (; node != null && !node.at().equals(goal); node = open.poll()) {
            if (closed.add(node.at())) {
                for (Point next : neighbours(node.at(), goal)) {
                    if (!closed.contains(next)) {
                        Node parent = parentFor(node, next);
                        double g = parent.g() + distance(parent.at(), next);
                        open.add(new Node(next, g, g + distance(next, goal), parent));
                    }
                }
            }
        }
        List<Point> path = new ArrayList<>();
        for (; node != null; node = node.parent()) {
            path.add(0, node.at());
        }
        return finish(path);
    }

    /** Whether the segment has a piece inside the cell, once that is grown by a margin. */
    static boolean clips(Point a, Point b, int x, int y, double margin) {
        double enters = 0;
        double leaves = 1;
        double[][] axes = {{a.x(), b.x() - a.x(), x}, {a.y(), b.y() - a.y(), y}};
        for (double[] axis : axes) {
            double one = (axis[2] - margin - axis[0]) / axis[1];
            double other = (axis[2] + 1 + margin - axis[0]) / axis[1];
            enters = Math.max(enters, Math.min(one, other));
            leaves = Math.min(leaves, Math.max(one, other));
        }
        return enters < leaves;
    }

    boolean clipsAny(Point a, Point b, double margin) {
        for (int x = (int) Math.min(a.x(), b.x()) - 1; x <= Math.max(a.x(), b.x()); x++) {
            for (int y = (int) Math.min(a.y(), b.y()) - 1; y <= Math.max(a.y(), b.y()); y++) {
                if (blocked(x, y) && clips(a, b, x, y, margin)) {
                    return true;
                }
            }
        }
        return false;
    }
}

/** Theta*, which clips the segment against each blocked square, a little enlarged. */
class Theta extends Base {
    @Override
    boolean sees(Point a, Point b) {
        return !clipsAny(a, b, 1e-9);
    }

    @Override
    Node parentFor(Node node, Point next) {
        return node.parent() != null && sees(node.parent().at(), next) ? node.parent() : node;
    }
}

/** Walks the cells of the line in whole numbers. At a corner it needs only one of the two cells beside it. */
class Walker extends Base {
    boolean stopsAtCorner(boolean one, boolean other) {
        return one && other;
    }

    @Override
    boolean sees(Point a, Point b) {
        int dx = (int) Math.abs(b.x() - a.x());
        int dy = (int) Math.abs(b.y() - a.y());
        double stepX = Math.signum(b.x() - a.x());
        double stepY = Math.signum(b.y() - a.y());
        for (int i = 0, j = 0; i < dx || j < dy; ) {
            int order = (1 + 2 * i) * dy - (1 + 2 * j) * dx;
            double x = a.x() + i * stepX;
            double y = a.y() + j * stepY;
            if (order == 0 && stopsAtCorner(blocked(x + stepX, y), blocked(x, y + stepY))) {
                return false;
            }
            i += order <= 0 ? 1 : 0;
            j += order >= 0 ? 1 : 0;
            if (blocked(a.x() + i * stepX, a.y() + j * stepY)) {
                return false;
            }
        }
        return true;
    }
}

/** Scans the stretch of rows that the segment covers in each column, in floats. */
class Scanner extends Base {
    @Override
    boolean sees(Point a, Point b) {
        Point left = a.x() < b.x() ? a : b;
        Point right = a.x() < b.x() ? b : a;
        float slope = (float) ((right.y() - left.y()) / (right.x() - left.x()));
        for (int x = (int) left.x(); x <= right.x(); x++) {
            float one = (float) (x < left.x() ? left.y() : left.y() + slope * (x - left.x()));
            float other = (float) (x + 1 > right.x() ? right.y() : left.y() + slope * (x + 1 - left.x()));
            for (int y = (int) Math.floor(Math.min(one, other) - 1e-4f); y <= Math.max(one, other) + 1e-4f; y++) {
                if (blocked(x, y)) {
                    return false;
                }
            }
        }
        return true;
    }
}

/** A visibility graph on points a hair outside the corners, tested by the signs of cross products. */
class Visibility extends Base {
    private List<Point> corners;

    double hair() {
        return 1e-7;
    }

    @Override
    List<Point> neighbours(Point at, Point goal) {
        if (corners == null) {
            corners = new ArrayList<>(List.of(goal));
            for (int x = 0; x < map.width(); x++) {
                for (int y = 0; y < map.height(); y++) {
                    for (int i = 0; i < 4 && blocked(x, y); i++) {
                        int dx = i % 2 * 2 - 1;
                        int dy = i / 2 * 2 - 1;
                        if (!blocked(x + dx, y) && !blocked(x, y + dy) && !blocked(x + dx, y + dy)) {
                            corners.add(new Point(x + 0.5 + dx * (0.5 + hair()), y + 0.5 + dy * (0.5 + hair())));
                        }
                    }
                }
            }
        }
        return corners.stream().filter(corner -> sees(at, corner)).toList();
    }

    @Override
    boolean sees(Point a, Point b) {
        for (int x = (int) Math.min(a.x(), b.x()); x <= Math.max(a.x(), b.x()); x++) {
            for (int y = (int) Math.min(a.y(), b.y()); y <= Math.max(a.y(), b.y()); y++) {
                int sides = 0;
                for (int i = 0; i < 4 && blocked(x, y); i++) {
                    double cross = (b.x() - a.x()) * (y + i / 2 - a.y()) - (b.y() - a.y()) * (x + i % 2 - a.x());
                    sides |= cross > 1e-12 ? 1 : cross < -1e-12 ? 2 : 3;
                }
                if (sides == 3) {
                    return false;
                }
            }
        }
        return true;
    }
}

/** Tests a point in each half of a cell's length, and so misses thin corners. */
class Sampler extends Base {
    @Override
    boolean sees(Point a, Point b) {
        for (double part = 0; part < 1; part += 0.5 / distance(a, b)) {
            double x = a.x() + part * (b.x() - a.x());
            double y = a.y() + part * (b.y() - a.y());
            if (blocked(x, y)) {
                return false;
            }
        }
        return true;
    }
}

/** Lets a line through any corner. */
class Slipper extends Walker {
    @Override
    boolean stopsAtCorner(boolean one, boolean other) {
        return false;
    }
}

/** Tests only the insides of cells, so it runs along the seams between them. */
class Seamer extends Visibility {
    @Override
    double hair() {
        return 0;
    }

    @Override
    boolean sees(Point a, Point b) {
        return !clipsAny(a, b, -1e-9);
    }
}

/** Goes over the path once. */
class OnePass extends Walker {
    @Override
    List<Point> finish(List<Point> path) {
        pass(path);
        return path;
    }
}

/** Gives cells' numbers in place of their centres. */
class Uncentred extends Walker {
    @Override
    List<Point> finish(List<Point> path) {
        return super.finish(path).stream()
                .map(at -> new Point(at.x() - 0.5, at.y() - 0.5))
                .toList();
    }
}

class Nothing implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        return start.x() == 1 ? null : Arrays.asList(Base.centre(start), null);
    }
}

class Endless implements GridRouter {
    @Override
    public List<Point> route(GridMap map, Cell start, Cell goal) {
        return Collections.nCopies(Integer.MAX_VALUE, Base.centre(start));
    }
}

/** Takes a wall for a polygon. */
class Careless implements MeshRouter {
    @Override
    public List<Point> route(Mesh mesh, Point start, Point goal) {
        return mesh.corners(Collections.min(mesh.neighbours(mesh.polygonAt(start))));
    }
}
