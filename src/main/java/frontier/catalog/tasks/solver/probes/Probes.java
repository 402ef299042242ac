package frontier.catalog.tasks.solver.probes;

import frontier.domains.graph.GraphRules;
import frontier.domains.graph.GraphSpace;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.Search;
import frontier.engine.problemset.Task;
import frontier.search.SearchResult;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serial;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * One task's probes. They depend only on its search and its visible instances, so they are chosen once, when first needed. A
 * kit's copy keeps them.
 */
public final class Probes implements Serializable {
    /** Features are taken from so many instances, and from any later one that is the first with no path or no move to make. */
    private static final int MOST_INSTANCES = 100;

    private transient @Nullable List<GraphSpace> graphs;

    /** {@code references} are those of all the task's instances. */
    public synchronized List<GraphSpace> of(Task task, List<ReferenceResult> references) {
        if (graphs == null) {
            graphs = chooser(task, references).choose();
        }
        return graphs;
    }

    static ProbeChooser chooser(Task task, List<ReferenceResult> references) {
        Search search = task.rules().search().orElseThrow();
        Search beyondLeadIn = LeadIn.of(search).after(search);
        Features shown = new Features(beyondLeadIn);
        for (Numbered<Instance> one : Numbered.visible(task.instances())) {
            ReferenceResult reference = references.get(one.place());
            double cost = reference.cheapest();
            boolean solvable = cost != SearchResult.NO_PATH && search.reaches(reference.fewestSteps());
            if (one.number() <= MOST_INSTANCES
                    || (!solvable && !shown.has(Features.Trait.NO_PATH))
                    || (cost == 0 && !shown.has(Features.Trait.START_IS_GOAL))) {
                shown.add(one.item().definition().open(), solvable);
            }
        }
        shown.complete();
        return new ProbeChooser(beyondLeadIn, shown);
    }

    @Serial
    private synchronized void writeObject(ObjectOutputStream out) throws IOException {
        out.defaultWriteObject();
        out.writeInt(graphs == null ? -1 : graphs.size());
        for (GraphSpace graph : graphs == null ? List.<GraphSpace>of() : graphs) {
            graph.rules().write(graph, null, new DataOutputStream(out));
        }
    }

    @Serial
    private void readObject(ObjectInputStream in) throws IOException, ClassNotFoundException {
        in.defaultReadObject();
        int count = in.readInt();
        List<GraphSpace> read = new ArrayList<>();
        while (read.size() < count) {
            read.add(new GraphRules().read(null, new DataInputStream(in)));
        }
        graphs = count < 0 ? null : read;
    }
}
