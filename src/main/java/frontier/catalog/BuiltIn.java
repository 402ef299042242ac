package frontier.catalog;

import frontier.catalog.algorithms.bestfirst.BestFirst;
import frontier.catalog.algorithms.bestfirst.BestFirstRules;
import frontier.catalog.algorithms.bidirectional.Bidirectional;
import frontier.catalog.algorithms.depthfirst.DepthFirst;
import frontier.catalog.domains.graph.GraphDomain;
import frontier.catalog.domains.graph.NetworkDomain;
import frontier.catalog.domains.grid.GridDomain;
import frontier.catalog.domains.mesh.MeshDomain;
import frontier.catalog.domains.own.OwnDomain;
import frontier.catalog.domains.pacman.PacmanDomain;
import frontier.catalog.domains.puzzle.PuzzleDomain;
import frontier.catalog.tasks.formulation.FormulationKind;
import frontier.catalog.tasks.heuristic.HeuristicKind;
import frontier.catalog.tasks.planner.PlannerKind;
import frontier.catalog.tasks.route.RouteKind;
import frontier.catalog.tasks.solver.SolverKind;
import frontier.catalog.tasks.trace.TraceKind;
import frontier.catalog.tasks.written.WrittenKind;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.extension.ReferenceAlgorithm;
import frontier.engine.host.DomainHosts;
import frontier.engine.problemset.Algorithm;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The list of what Frontier can grade. A new domain, algorithm or kind of task is registered here and nowhere else. */
public final class BuiltIn {
    /** All but the domains that sets bring, which need somewhere to run. */
    public static final Catalog CATALOG = new Catalog(
            List.of(
                    new GridDomain(),
                    new GraphDomain(),
                    new NetworkDomain(),
                    new MeshDomain(),
                    new PacmanDomain(),
                    new PuzzleDomain()),
            algorithms(),
            List.of(
                    new SolverKind(),
                    new HeuristicKind(),
                    new FormulationKind(),
                    new PlannerKind(),
                    new RouteKind(),
                    new WrittenKind(),
                    new TraceKind()));

    private BuiltIn() {}

    public static Catalog with(DomainHosts hosts) {
        List<Domain<?>> domains = new ArrayList<>(CATALOG.domains());
        domains.add(new OwnDomain(hosts));
        return new Catalog(List.copyOf(domains), CATALOG.algorithms(), CATALOG.kinds());
    }

    private static Map<Algorithm, ReferenceAlgorithm> algorithms() {
        Map<Algorithm, ReferenceAlgorithm> all = new LinkedHashMap<>();
        List.of(
                        DepthFirst.DFS,
                        DepthFirst.DLS,
                        BestFirst.BFS,
                        DepthFirst.IDDFS,
                        BestFirst.GREEDY,
                        BestFirst.UCS,
                        BestFirst.ASTAR,
                        DepthFirst.IDASTAR,
                        BestFirst.WASTAR,
                        Bidirectional.BIBS,
                        Bidirectional.BIASTAR,
                        Bidirectional.MM)
                .forEach(reference -> all.put(reference.algorithm(), reference));
        all.put(BestFirstRules.ANY, BestFirst.ASTAR);
        return Collections.unmodifiableMap(all);
    }
}
