package frontier.benchmark;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Solver;
import frontier.api.Step;
import frontier.api.TwoWayProblem;
import frontier.api.TwoWaySolver;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** The Alberta assignment with no judge: the least that a student's own main would be. It uses only the JDK and the API. */
public final class BareRun {
    static final List<String> SOLVERS = List.of("AStar", "BiAStar", "MM");

    private final byte[][] rows;
    private final int width;
    private final List<String> cases;

    public BareRun(Path map, Path caseList) throws IOException {
        List<String> lines = Files.readAllLines(map);
        rows = new byte[lines.size() - 4][];
        for (int y = 0; y < rows.length; y++) {
            rows[y] = lines.get(y + 4).getBytes(ISO_8859_1);
        }
        width = rows[0].length;
        cases = Files.readAllLines(caseList);
    }

    /** The arguments are the map, its cases and, to run only one, its number among all the solvers' cases. */
    public static void main(String[] args) throws IOException, ReflectiveOperationException {
        BareRun run = new BareRun(Path.of(args[0]), Path.of(args[1]));
        int first = args.length > 2 ? Integer.parseInt(args[2]) : 0;
        System.out.println(run.solve(BareRun.class.getClassLoader(), first, args.length > 2 ? first + 1 : run.size()));
    }

    int size() {
        return SOLVERS.size() * cases.size();
    }

    /** Returns the paths' total length. */
    long solve(ClassLoader solvers, int from, int to) throws ReflectiveOperationException {
        long length = 0;
        for (int i = from; i < to; i++) {
            String[] fields = cases.get(i % cases.size()).split(",", -1);
            Route route = new Route(
                    Integer.parseInt(fields[1]) * width + Integer.parseInt(fields[0]),
                    Integer.parseInt(fields[3]) * width + Integer.parseInt(fields[2]));
            Object solver = solvers.loadClass(SOLVERS.get(i / cases.size()))
                    .getConstructor()
                    .newInstance();
            Answer<Integer> answer = solver instanceof Solver oneWay
                    ? oneWay.solve(route, octileTo(route.goal))
                    : ((TwoWaySolver) solver).solve(route, octileTo(route.goal), octileTo(route.start));
            length +=
                    answer instanceof Answer.Route<Integer> path ? path.states().size() : 0;
        }
        return length;
    }

    private Heuristic<Integer> octileTo(int end) {
        return cell -> {
            int dx = Math.abs(cell % width - end % width);
            int dy = Math.abs(cell / width - end / width);
            return 1.5 * Math.min(dx, dy) + Math.abs(dx - dy);
        };
    }

    private final class Route implements TwoWayProblem<Integer> {
        private final int start;
        private final int goal;

        Route(int start, int goal) {
            this.start = start;
            this.goal = goal;
        }

        @Override
        public Integer start() {
            return start;
        }

        @Override
        public Integer goal() {
            return goal;
        }

        @Override
        public boolean isGoal(Integer cell) {
            return cell == goal;
        }

        @Override
        public double leastStepCost() {
            return 1;
        }

        @Override
        public List<Step<Integer>> successors(Integer cell) {
            List<Step<Integer>> steps = new ArrayList<>(8);
            for (int dx = -1; dx <= 1; dx++) {
                for (int dy = -1; dy <= 1; dy++) {
                    int x = cell % width + dx;
                    int y = cell / width + dy;
                    if ((dx != 0 || dy != 0) && x >= 0 && x < width && y >= 0 && y < rows.length && rows[y][x] == '.') {
                        steps.add(new Step<>(y * width + x, "", dx != 0 && dy != 0 ? 1.5 : 1));
                    }
                }
            }
            return steps;
        }

        @Override
        public List<Step<Integer>> predecessors(Integer cell) {
            return successors(cell);
        }
    }
}
