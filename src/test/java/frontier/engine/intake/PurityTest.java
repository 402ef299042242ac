package frontier.engine.intake;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.api.GridHeuristic;
import frontier.common.Zips;
import frontier.engine.process.ChildJvms;
import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

/** Each line is the body of an estimate, and after a bar more of its class. */
class PurityTest {
    private static List<Boolean> proven(Map<String, byte[]> classes, List<String> names) {
        List<Intake.Wanted> wanted = names.stream()
                .map(name -> new Intake.Wanted(name, GridHeuristic.class))
                .toList();
        try (ChildJvms jvms = ChildJvms.temporary()) {
            Map<Intake.Wanted, Reached> reached = new Intake(jvms)
                    .prepare(Upload.of("h.jar", Zips.pack(classes)), wanted)
                    .reached();
            return wanted.stream()
                    .map(one -> reached.get(one).hasPureEstimates())
                    .toList();
        }
    }

    private static List<String> provenAmong(List<String> lines) {
        Map<String, String> sources = new HashMap<>();
        List<String> names =
                IntStream.range(0, lines.size()).mapToObj(i -> "H" + i).toList();
        for (int i = 0; i < lines.size(); i++) {
            String[] parts = lines.get(i).split(" \\| ", -1);
            sources.put(
                    names.get(i) + ".java", """
                    import frontier.api.*; import java.util.*; import java.util.function.*;
                    public class %s implements GridHeuristic {
                        int n; static int all; int[] table = new int[9]; List<int[]> tables = new ArrayList<>();
                        public void prepare(GridMap map) { n = map.width(); tables.add(table); all++; }
                        public double estimate(Cell at, Cell goal) { %s }
                        %s
                    }""".formatted(names.get(i), parts[0], parts.length > 1 ? parts[1] : ""));
        }
        List<Boolean> proven = proven(Java.compile(sources), names);
        return IntStream.range(0, lines.size())
                .filter(proven::get)
                .mapToObj(lines::get)
                .toList();
    }

    @Test
    void anEstimateThatOnlyReadsAndComputesIsProven() {
        List<String> lines = """
                return Math.max(Math.abs(at.x() - goal.x()), Math.sqrt(table[at.y()] + n + all));
                int sum = 0; for (int[] one : tables) sum += one[0] + tables.get(0).length; return sum;
                int[] mine = new int[2]; for (int i = 0; i < 2; i++) mine[i] += n; return mine[1];
                return new Pair(at.x(), 2).sum() + new Cell(1, 2).x(); | record Pair(int a, int b) { int sum() { return a + b; } }
                return down(n) + STEPS[0]; | static final int[] STEPS = {1}; int down(int k) { return k == 0 ? 0 : down(k - 1); }
                return boxes.get(0) + Integer.bitCount(n); | List<Integer> boxes = List.of(1);
                """.lines().toList();
        assertThat(provenAmong(lines)).isEqualTo(lines);
    }

    @Test
    void noWayOfRememberingACallIsProven() {
        assertThat(provenAmong("""
                return n++;
                return all++;
                return table[0]++;
                int[] either = at.x() > 0 ? new int[1] : table; return either[0]++;
                int[] last = new int[1]; for (int i = 0; i < 2; i++) { last[0]++; last = table; } return last[0];
                int[][] holder = {table}; return holder[0][0]++;
                return bump(table); | static int bump(int[] any) { return any[0]++; }
                return new Bump(table).value; | static class Bump { int value; Bump(int[] any) { value = any[0]++; } }
                return new Link(first).count; | Link first = new Link(null); static class Link { int count; Link(Link other) { if (other != null) count = other.count++; } }
                tables.add(table); return tables.size();
                Arrays.fill(table, table[0] + 1); return table[0];
                return kept.next(); | Iterator<Integer> kept = Collections.nCopies(99, 1).iterator();
                return Math.random();
                return System.nanoTime();
                return random.nextInt(); | Random random = new Random(1);
                return new Object().hashCode();
                return new Box().hashCode(); | static class Box {}
                return base.get(); | Base base = new Sub(); static class Base { int get() { return 0; } } static class Sub extends Base { int get() { return all++; } }
                return any.get(); | interface Any { int get(); } Any any = () -> n++;
                return any.getAsInt(); | IntSupplier any = () -> n++;
                return dice.nextInt(); | static class Dice extends Random {} Dice dice = new Dice();
                for (int one : own) return one; return 0; | List<Integer> own = new AbstractList<>() { public Integer get(int i) { return n++; } public int size() { return 1; } };
                return board.rows(); | interface Fake extends Board { default int columns() { return 0; } default int tile(int r, int c) { return 0; } } Board board = (Fake) () -> n++;
                return at.x() > 3 ? Late.ZERO : all; | static class Late { static int ZERO; static { all = 7; } }
                return at.x() > 3 ? Late.zero() : all; | static class Early { static { all = 7; } } static class Late extends Early { static int zero() { return 0; } }
                try { return 1 / n; } finally { n++; }
                """.lines().toList())).isEmpty();
    }

    /** Both are pure, and would keep the server busy if they were as large as a class can be. */
    @Test
    void aProofThatTakesLongIsGivenUp() {
        String name = "m".repeat(30_000);
        String longNames = (name + "();").repeat(100) + " return 0; | void " + name + "() {}"
                + joined(50, i -> " void other" + i + "() {}");
        String manyJumps = "int[] a = new int[0]" + joined(200, i -> ", a" + i + " = a") + "; "
                + "while (true) { switch (n) {" + joined(4000, i -> " case " + i + ":") + " break; default: return 0; }"
                + joined(150, i -> " a" + i + " = a" + (i + 1) + ";") + " a150 = table; }";
        assertThat(provenAmong(List.of(longNames, manyJumps)).size()).isZero();
    }

    private static String joined(int count, IntFunction<String> piece) {
        return IntStream.range(0, count).mapToObj(piece).collect(Collectors.joining());
    }

    @Test
    void theBundledLandmarksAreProven() throws IOException {
        assertThat(proven(Java.compile(Sets.TEXTBOOK), List.of("GridContest"))).containsExactly(true);
    }
}
