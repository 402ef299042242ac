package frontier.catalog.domains.mesh;

import frontier.catalog.domains.CaseLine;
import frontier.domains.mesh.MeshEstimate;
import frontier.domains.mesh.MeshSpace;
import frontier.domains.mesh.NavigationMesh;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.space.Polygons;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;

/** Reads the {@code mesh:} entries of a set's instances. */
final class MeshReader {
    static final List<String> KEYS = EntryContext.keys("mesh", "cases", "random", "seed");

    private final Map<String, NavigationMesh> meshes = new HashMap<>();

    List<Instance> read(YamlValue entry, EntryContext context) {
        YamlFields fields = entry.fields("a mesh instance", KEYS);
        SetFiles files = context.files();
        Optional<String> path = fields.attemptRequired("mesh", files::resolve);
        Optional<NavigationMesh> mesh = path.flatMap(file -> fields.mistakes()
                .attempt(() -> meshes.computeIfAbsent(
                        file, any -> new NavigationMesh(MeshFile.read(file, files.read(file))))));
        boolean routed = context.rules().search().isEmpty();
        if (routed) {
            fields.optional("heuristic")
                    .ifPresent(key -> key.tell("a router is handed no heuristic. Remove that key."));
        }
        MeshEstimate heuristic = context.heuristicOf(fields)
                .filter(any -> !routed)
                .flatMap(name -> name.attempt(value -> value.oneOf(MeshEstimate.class)))
                .orElse(MeshEstimate.EUCLIDEAN);
        if (fields.has("cases") == fields.has("random")) {
            entry.tell("a mesh instance needs either \"cases\" or \"random\", and not both.");
        }
        Polygons ground = mesh.map(NavigationMesh::polygons).orElse(null);
        List<MeshCases.Case> listed =
                fields.attempt("cases", value -> listed(files, value, ground)).orElse(List.of());
        if (ground == null) {
            return List.of();
        }
        String source = FilenameUtils.getName(path.orElseThrow());
        List<MeshCases.Case> cases =
                fields.has("random") ? random(context.generators(fields, source), ground, entry.origin()) : listed;
        return context.instances(
                fields,
                source,
                cases.stream()
                        .map(pair -> new EntryContext.Draft(
                                MeshSpace.between(mesh.orElseThrow(), pair.start(), pair.goal(), heuristic),
                                pair.origin(),
                                // No file lists the cost of a path over waypoints.
                                routed ? pair.listedLength() : null))
                        .toList());
    }

    private static List<MeshCases.Case> listed(SetFiles files, YamlValue cases, @Nullable Polygons ground) {
        if (!cases.isList()) {
            String path = files.resolve(cases);
            return MeshCases.read(path, files.read(path), ground, cases.mistakes());
        }
        return cases.mistakes()
                .each(cases.list(), item -> MeshCases.read(item.origin(), CaseLine.of(item.text()), ground));
    }

    private static List<MeshCases.Case> random(List<Random> generators, Polygons ground, String origin) {
        RandomPoints points = new RandomPoints(ground);
        return generators.stream()
                .map(random -> new MeshCases.Case(points.next(random), points.next(random), origin, null))
                .toList();
    }
}
