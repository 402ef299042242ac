import frontier.api.Cell;
import frontier.api.GridMap;
import frontier.api.Step;
import java.util.Arrays;
import java.util.PriorityQueue;

/** Landmarks (Goldberg and Harrelson, 2005), each as far as possible from those before it. */
public class GridContest extends Octile {
    private static final int LANDMARKS = 16;

    private record Entry(int cell, double g) {}

    private int width;
    private int[][] neighbours;
    private double[][] costs;
    private final double[][] distances = new double[LANDMARKS][];

    @Override
    public void prepare(GridMap map) {
        super.prepare(map);
        width = map.width();
        neighbours = new int[width * map.height()][];
        costs = new double[neighbours.length][];
        for (int cell = 0; cell < neighbours.length; cell++) {
            var moves = map.moves(new Cell(cell % width, cell / width));
            neighbours[cell] =
                    moves.stream().mapToInt(move -> index(move.state())).toArray();
            costs[cell] = moves.stream().mapToDouble(Step::cost).toArray();
        }
        // Begin in the main region, and not in some sealed pocket.
        double[] nearest;
        int seed = neighbours.length / 2;
        do {
            nearest = dijkstra(seed);
            seed = (seed + 997) % neighbours.length;
        } while (Arrays.stream(nearest).filter(Double::isFinite).count() < neighbours.length / 8);
        for (int i = 0; i < LANDMARKS; i++) {
            int farthest = -1;
            for (int cell = 0; cell < nearest.length; cell++) {
                if (nearest[cell] < Double.POSITIVE_INFINITY && (farthest < 0 || nearest[cell] > nearest[farthest])) {
                    farthest = cell;
                }
            }
            distances[i] = dijkstra(farthest);
            for (int cell = 0; cell < nearest.length; cell++) {
                nearest[cell] = Math.min(nearest[cell], distances[i][cell]);
            }
        }
    }

    private double[] dijkstra(int source) {
        double[] best = new double[neighbours.length];
        Arrays.fill(best, Double.POSITIVE_INFINITY);
        best[source] = 0;
        PriorityQueue<Entry> open = new PriorityQueue<>((a, b) -> Double.compare(a.g, b.g));
        for (Entry next = new Entry(source, 0); next != null; next = open.poll()) {
            for (int i = 0; next.g == best[next.cell] && i < neighbours[next.cell].length; i++) {
                int cell = neighbours[next.cell][i];
                if (next.g + costs[next.cell][i] < best[cell]) {
                    best[cell] = next.g + costs[next.cell][i];
                    open.add(new Entry(cell, best[cell]));
                }
            }
        }
        return best;
    }

    private int index(Cell cell) {
        return cell.y() * width + cell.x();
    }

    @Override
    public double estimate(Cell from, Cell goal) {
        double best = super.estimate(from, goal);
        int a = index(from);
        int b = index(goal);
        for (double[] distance : distances) {
            // NaN where the landmark reaches neither, which says nothing; infinite where it reaches just one.
            double gap = distance[a] > distance[b] ? distance[a] - distance[b] : distance[b] - distance[a];
            best = gap > best ? gap : best;
        }
        return best;
    }
}
