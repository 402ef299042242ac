package frontier.catalog.domains.graph.files;

import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.domains.graph.Network;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The graphs and cases in one set's files. Each is read once, however many entries name it, and all of them together keep
 * within the limits. Every method throws {@link BadFileException} with all that is wrong in the files that it reads.
 */
public final class GraphFiles {
    private static final int MOST_VERTICES = 500_000;
    private static final int MOST_ARCS = 1_500_000;
    private static final int MOST_MEGABYTES = 128;

    private record GraphKey(String arcs, @Nullable String points, boolean bothWays) {}

    private record CasesKey(String path, @Nullable Network network) {}

    private final Map<String, byte[]> byPath;
    private final Allowance text =
            new Allowance((long) MOST_MEGABYTES << 20, MOST_MEGABYTES + " MB of text, unpacked,");
    private final Allowance vertices = Allowance.of(MOST_VERTICES, "vertices");
    private final Allowance arcs = Allowance.of(MOST_ARCS, "arcs");
    private final Map<GraphKey, Supplier<Network>> networks = new HashMap<>();
    private final Map<CasesKey, Supplier<List<Case>>> cases = new HashMap<>();

    public GraphFiles(Map<String, byte[]> byPath) {
        this.byPath = byPath;
    }

    public Network network(String arcsPath, @Nullable String pointsPath, Ways ways) {
        return networks.computeIfAbsent(
                        new GraphKey(arcsPath, pointsPath, ways == Ways.BOTH),
                        any -> once(
                                () -> new NetworkBuilder(this::open, vertices, arcs).build(arcsPath, pointsPath, ways)))
                .get();
    }

    /** Without a network, because that could not be read, it only finds the mistakes that need none. */
    public List<Case> cases(String path, @Nullable Network network) {
        return cases.computeIfAbsent(
                        new CasesKey(path, network),
                        any -> once(() -> {
                            CaseRows rows = new CaseRows(path, finder(network));
                            Rows.read(open(path), Contents.CASES, rows);
                            return rows.cases();
                        }))
                .get();
    }

    /** Reads a case that set.yaml lists. */
    public static Case oneCase(String origin, String text, @Nullable Network network) {
        return CaseRows.readOne(origin, text, finder(network));
    }

    private static Function<String, OptionalInt> finder(@Nullable Network network) {
        return network == null ? name -> OptionalInt.of(0) : network.names()::find;
    }

    private TextFile open(String path) {
        return new TextFile(path, requireNonNull(byPath.get(path)), text);
    }

    /** Reads now, and gives the same result or the same mistakes whenever it is asked. */
    private static <T> Supplier<T> once(Supplier<T> reading) {
        try {
            T result = reading.get();
            return () -> result;
        } catch (BadFileException e) {
            return () -> {
                throw e;
            };
        }
    }
}
