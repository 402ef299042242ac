package frontier.domains.grid;

import static java.util.Objects.requireNonNull;

import frontier.api.Cell;
import frontier.api.GridHeuristic;
import frontier.api.GridRouter;
import frontier.api.Point;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.space.Polygons;
import frontier.wire.DefinitionCodec;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Grids in a sandbox. Consecutive instances on one map send it once. */
public record GridRules() implements DomainRules.Heuristics<GridSpace>, DomainRules.Routers<GridSpace> {
    private static final int TAG = 1;

    /** More take longer to start, and were no quicker afterwards. */
    private static final int WARM_UP_MAPS = 4;

    private static final int WARM_UP_SIDE = 72;

    @Override
    public void write(GridSpace problem, @Nullable GridSpace previous, DataOutputStream out) throws IOException {
        Grid grid = problem.grid();
        boolean known = previous != null && grid.equals(previous.grid());
        out.write(TAG);
        out.writeBoolean(known);
        if (!known) {
            Movement rules = grid.rules();
            out.writeInt(grid.width());
            DefinitionCodec.writeSymbols(grid.symbols(), out);
            out.writeInt(rules.terrain().size());
            for (Map.Entry<Character, Double> terrain : new TreeMap<>(rules.terrain()).entrySet()) {
                out.writeChar(terrain.getKey());
                out.writeDouble(terrain.getValue());
            }
            out.writeBoolean(rules.diagonals());
            out.writeDouble(rules.diagonalCost());
            out.writeBoolean(rules.cutCorners());
        }
        out.writeInt(problem.start());
        out.writeInt(problem.goal());
        out.write(problem.heuristic().ordinal());
    }

    @Override
    public GridSpace read(@Nullable GridSpace previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        Grid grid = in.readBoolean() ? requireNonNull(previous).grid() : readGrid(in);
        return new GridSpace(grid, in.readInt(), in.readInt(), GridEstimate.values()[in.read()]);
    }

    private static Grid readGrid(DataInputStream in) throws IOException {
        int width = in.readInt();
        String symbols = DefinitionCodec.readSymbols(in);
        Map<Character, Double> terrain = new HashMap<>();
        for (int left = in.readInt(); left > 0; left--) {
            terrain.put(in.readChar(), in.readDouble());
        }
        return new Grid(width, symbols, new Movement(in.readBoolean(), in.readDouble(), in.readBoolean(), terrain));
    }

    @Override
    public List<GridSpace> warmUp() {
        return IntStream.range(0, WARM_UP_MAPS).mapToObj(GridRules::scattered).toList();
    }

    private static GridSpace scattered(int seed) {
        Random random = new Random(seed);
        StringBuilder cells = new StringBuilder();
        for (int cell = 0; cell < WARM_UP_SIDE * WARM_UP_SIDE; cell++) {
            cells.append(cell > WARM_UP_SIDE && random.nextInt(6) == 0 ? '@' : '.');
        }
        Movement rules = new Movement(true, 1.5, seed % 2 == 0, Movement.USUAL_TERRAIN);
        return new GridSpace(new Grid(WARM_UP_SIDE, cells.toString(), rules), 0, WARM_UP_SIDE - 1, GridEstimate.OCTILE);
    }

    @Override
    public Estimator named(GridSpace problem, String name) {
        GridEstimate heuristic = GridEstimate.valueOf(name.toUpperCase(Locale.ROOT));
        return space -> state -> heuristic.between(problem.grid(), state, space.goal());
    }

    @Override
    public Class<?> heuristicApi() {
        return GridHeuristic.class;
    }

    @Override
    public Estimator prepare(Object heuristic, GridSpace problem, IntConsumer onMoves) {
        GridHeuristic student = (GridHeuristic) heuristic;
        student.prepare(new GridView(problem, onMoves));
        return space -> {
            Cell goal = problem.cell(space.goal());
            return state -> student.estimate(problem.cell(state), goal);
        };
    }

    @Override
    public Class<?> routerApi() {
        return GridRouter.class;
    }

    @Override
    public @Nullable List<?> route(Object router, GridSpace problem, IntConsumer onMoves) {
        return ((GridRouter) router)
                .route(new GridView(problem, onMoves), problem.cell(problem.start()), problem.cell(problem.goal()));
    }

    @Override
    public Polygons ground(GridSpace problem) {
        return problem.grid().ground();
    }

    @Override
    public Point point(GridSpace problem, int state) {
        Cell cell = problem.cell(state);
        return new Point(cell.x() + 0.5, cell.y() + 0.5);
    }

    @Override
    public List<Obstacle> obstaclesAt(GridSpace problem, Point point, double within) {
        Grid grid = problem.grid();
        List<Obstacle> found = new ArrayList<>();
        for (int y = (int) Math.floor(point.y() - within); y <= point.y() + within; y++) {
            for (int x = (int) Math.floor(point.x() - within); x <= point.x() + within; x++) {
                if (grid.contains(x, y) && !grid.isOpen(grid.cell(x, y))) {
                    found.add(new Obstacle(
                            "the blocked cell " + new Cell(x, y),
                            List.of(
                                    new Point(x, y),
                                    new Point(x + 1, y),
                                    new Point(x + 1, y + 1),
                                    new Point(x, y + 1))));
                }
            }
        }
        return found;
    }

    @Override
    public String adviceOnEnds() {
        return "A route goes from centre to centre, and the centre of the cell (x, y) is the point (x + 0.5, y + 0.5).";
    }

    @Override
    public String adviceOnCrossing() {
        return "Does your line of sight test every cell that the segment passes through? Bresenham's line and points at fixed intervals both miss some.";
    }
}
