package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphSpace;
import frontier.engine.judge.InstanceResultBuilder;
import frontier.engine.problemset.Search;
import frontier.search.SearchResult;
import java.io.Serializable;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** One task's probes. They depend only on its search and its visible instances, so they are chosen once, when first needed. */
public final class Probes implements Serializable {
    /** Features are taken from so many instances, and from any later one that is the first with no path or no move to make. */
    private static final int MOST_INSTANCES = 100;

    /** The graphs, and the chooser that knows what else may be one. */
    record Chosen(List<GraphSpace> graphs, ProbeChooser chooser) {}

    private transient @Nullable Chosen chosen;

    synchronized Chosen of(Search search, List<InstanceResultBuilder> visible) {
        if (chosen == null) {
            Features shown = new Features(search);
            for (int i = 0; i < visible.size(); i++) {
                double cost = visible.get(i).reference.cheapest();
                boolean solvable = cost != SearchResult.NO_PATH;
                if (i < MOST_INSTANCES
                        || (!solvable && !shown.has(Features.Trait.NO_PATH))
                        || (cost == 0 && !shown.has(Features.Trait.START_IS_GOAL))) {
                    shown.add(visible.get(i).instance.definition().open(), solvable);
                }
            }
            shown.complete();
            ProbeChooser chooser = new ProbeChooser(search, shown);
            chosen = new Chosen(chooser.choose(), chooser);
        }
        return chosen;
    }
}
