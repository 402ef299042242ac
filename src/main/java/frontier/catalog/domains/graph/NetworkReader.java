package frontier.catalog.domains.graph;

import frontier.catalog.domains.graph.files.Case;
import frontier.catalog.domains.graph.files.GraphFiles;
import frontier.catalog.domains.graph.files.Ways;
import frontier.common.BadFileException;
import frontier.domains.graph.Network;
import frontier.domains.graph.NetworkEstimate;
import frontier.domains.graph.NetworkSpace;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.space.Side;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads the entries of one set's instances whose {@code graph:} names a file. */
final class NetworkReader {
    static final List<String> KEYS = EntryContext.keys("graph", "coordinates", "undirected", "cases", "random", "seed");

    private @Nullable GraphFiles graphs;

    List<Instance> read(YamlValue entry, EntryContext context) {
        YamlFields fields = entry.fields("a graph instance", KEYS);
        YamlValue graph = fields.required("graph");
        if (!graph.isScalar()) {
            throw graph.error("a graph that is written out serves only solvers. Name a DIMACS or CSV file here.");
        }
        SetFiles files = context.files();
        graphs = graphs == null ? new GraphFiles(files.byPath()) : graphs;
        GraphFiles known = graphs;

        List<String> problems = new ArrayList<>();
        Optional<YamlValue> cases = fields.optional("cases");
        if (cases.isPresent() == fields.optional("random").isPresent()) {
            problems.addAll(entry.error("a graph from a file needs either \"cases\" or \"random\", and not both.")
                    .problems());
        }
        Optional<NetworkEstimate> heuristic = attempt(problems, () -> heuristic(fields, context));
        Network network = attempt(problems, () -> network(fields, files, known)).orElse(null);
        List<Case> listed = cases.map(value -> listed(value, network, files, known, problems))
                .orElse(List.of());
        if (network == null || !problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        String source = FilenameUtils.getName(files.resolve(graph)).replaceFirst("(?i)\\.gz$", "");
        List<EntryContext.Draft> drafts = new ArrayList<>();
        for (Case pair : cases.isPresent() ? listed : random(fields, network, source, context)) {
            NetworkSpace space = new NetworkSpace(network, pair.start(), pair.goal(), heuristic.orElseThrow());
            drafts.add(new EntryContext.Draft(space, pair.origin(), pair.listedCost()));
        }
        return context.instances(fields, source, drafts);
    }

    private static Network network(YamlFields fields, SetFiles files, GraphFiles graphs) {
        return graphs.network(
                files.resolve(fields.required("graph")),
                fields.optional("coordinates").map(files::resolve).orElse(null),
                fields.optional("undirected")
                        .map(value -> value.flag() ? Ways.BOTH : Ways.AS_LISTED)
                        .orElse(Ways.UNSAID));
    }

    private static NetworkEstimate heuristic(YamlFields fields, EntryContext context) {
        boolean placed = fields.optional("coordinates").isPresent();
        Optional<YamlValue> name = context.heuristicOf(fields);
        NetworkEstimate heuristic = name.map(value -> value.oneOf(NetworkEstimate.class))
                .orElse(placed ? NetworkEstimate.EUCLIDEAN : NetworkEstimate.ZERO);
        if (heuristic == NetworkEstimate.EUCLIDEAN && !placed) {
            throw fields.whole().error("the heuristic euclidean needs the graph's \"coordinates\".");
        }
        return heuristic;
    }

    private static List<Case> listed(
            YamlValue cases, @Nullable Network network, SetFiles files, GraphFiles graphs, List<String> problems) {
        if (!cases.isList()) {
            return attempt(problems, () -> graphs.cases(files.resolve(cases), network))
                    .orElse(List.of());
        }
        if (network == null) {
            return List.of();
        }
        return attempt(problems, cases::list).orElse(List.of()).stream()
                .flatMap(item ->
                        attempt(problems, () -> GraphFiles.oneCase(item.origin(), item.text(), network.names()))
                                .stream())
                .toList();
    }

    /** A start has an arc out of it, and a goal an arc into it. There may still be no path. */
    private static List<Case> random(YamlFields fields, Network network, String source, EntryContext context) {
        int[] starts = withArcs(network, Side.FORWARD);
        int[] goals = withArcs(network, Side.BACKWARD);
        return context.generators(fields, source).stream()
                .map(random -> new Case(
                        starts[random.nextInt(starts.length)],
                        goals[random.nextInt(goals.length)],
                        fields.whole().origin(),
                        null))
                .toList();
    }

    private static int[] withArcs(Network network, Side side) {
        return IntStream.range(0, network.size())
                .filter(vertex -> network.degree(side, vertex) > 0)
                .toArray();
    }

    private static <T> Optional<T> attempt(List<String> problems, Supplier<T> reading) {
        try {
            return Optional.of(reading.get());
        } catch (BadFileException e) {
            problems.addAll(e.problems());
            return Optional.empty();
        }
    }
}
