package frontier.own;

import frontier.space.Definition;
import java.util.List;
import java.util.function.Predicate;

/**
 * An instance of a set's own domain.
 *
 * @param informed whether solvers are handed the domain's heuristics, rather than zero
 * @param opening actions that have been made already, where the oracle is asked about the state that they lead to
 */
public record OwnProblem(OwnCode code, String className, String text, boolean informed, List<String> opening)
        implements Definition {
    public OwnProblem(OwnCode code, String className, String text, boolean informed) {
        this(code, className, text, informed, List.of());
    }

    /** The same problem, worked out by another copy of its domain. */
    public OwnProblem in(OwnCode copy) {
        return new OwnProblem(copy, className, text, informed, opening);
    }

    public OwnProblem after(List<String> actions) {
        return new OwnProblem(code, className, text, informed, actions);
    }

    @Override
    public OwnSpace open() {
        OwnSpace space = new OwnSpace(code.graphOf(className, text), informed);
        return opening.isEmpty() ? space : space.after(opening);
    }

    @Override
    public Object setting() {
        return this;
    }

    @Override
    public OwnRules rules() {
        return new OwnRules();
    }

    @Override
    public long heapBytes(Predicate<Object> isNew) {
        return (isNew.test(text) ? 2L * text.length() : 0) + (isNew.test(code) ? code.heapBytes() : 0);
    }
}
