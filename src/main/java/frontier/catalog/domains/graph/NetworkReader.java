package frontier.catalog.domains.graph;

import frontier.catalog.domains.graph.files.Case;
import frontier.catalog.domains.graph.files.GraphFiles;
import frontier.catalog.domains.graph.files.Ways;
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
        if (fields.has("cases") == fields.has("random")) {
            entry.tell("a graph from a file needs either \"cases\" or \"random\", and not both.");
        }
        NetworkEstimate heuristic = heuristic(fields, context);
        Network network = network(fields, files, known).orElse(null);
        List<Case> listed = fields.attempt("cases", cases -> listed(cases, network, files, known))
                .orElse(List.of());
        if (network == null) {
            return List.of();
        }
        String source = FilenameUtils.getName(files.resolve(graph)).replaceFirst("(?i)\\.gz$", "");
        List<EntryContext.Draft> drafts = new ArrayList<>();
        for (Case pair : fields.has("random") ? random(fields, network, source, context) : listed) {
            NetworkSpace space = new NetworkSpace(network, pair.start(), pair.goal(), heuristic);
            drafts.add(new EntryContext.Draft(space, pair.origin(), pair.listedCost()));
        }
        return context.instances(fields, source, drafts);
    }

    /** Nothing once its mistakes have been told. */
    private static Optional<Network> network(YamlFields fields, SetFiles files, GraphFiles graphs) {
        Optional<String> arcs = fields.attempt("graph", files::resolve);
        Optional<String> points = fields.attempt("coordinates", files::resolve);
        Optional<Ways> ways =
                fields.attempt("undirected", value -> value.flag() ? Ways.BOTH : Ways.AS_LISTED, Ways.UNSAID);
        return arcs.flatMap(path -> fields.mistakes()
                        .attempt(() -> graphs.network(path, points.orElse(null), ways.orElse(Ways.AS_LISTED))))
                .filter(network -> ways.isPresent() && points.isPresent() == fields.has("coordinates"));
    }

    private static NetworkEstimate heuristic(YamlFields fields, EntryContext context) {
        boolean placed = fields.has("coordinates");
        NetworkEstimate heuristic = context.heuristicOf(fields)
                .flatMap(name -> name.attempt(value -> value.oneOf(NetworkEstimate.class)))
                .orElse(placed ? NetworkEstimate.EUCLIDEAN : NetworkEstimate.ZERO);
        if (heuristic == NetworkEstimate.EUCLIDEAN && !placed) {
            fields.whole().tell("the heuristic euclidean needs the graph's \"coordinates\".");
        }
        return heuristic;
    }

    private static List<Case> listed(YamlValue cases, @Nullable Network network, SetFiles files, GraphFiles graphs) {
        return cases.isList()
                ? cases.mistakes().each(cases.list(), item -> GraphFiles.oneCase(item.origin(), item.text(), network))
                : graphs.cases(files.resolve(cases), network);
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
}
