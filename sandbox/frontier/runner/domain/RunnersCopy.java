package frontier.runner.domain;

import frontier.own.OwnCode;
import frontier.own.OwnProblem;
import frontier.own.StateGraph;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The copy of a domain that a runner has for one task. It keeps the graph of one instance at a time. */
public final class RunnersCopy extends OwnCode {
    private final DomainCopy copy;
    private List<String> open = List.of();
    private @Nullable LocalGraph graph;

    public RunnersCopy(OwnProblem problem, DomainCopy copy) {
        super(problem.code().hash());
        this.copy = copy;
    }

    /** Lets go of the last instance's states. */
    public void forget() {
        graph = null;
    }

    @Override
    public StateGraph graphOf(String className, String text) {
        if (graph == null || !open.equals(List.of(className, text))) {
            forget();
            open = List.of(className, text);
            graph = new LocalGraph(copy, className, text);
        }
        return graph;
    }
}
