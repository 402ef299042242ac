package frontier.engine.host;

import frontier.common.BadFileException;
import frontier.engine.problemset.Instance;
import frontier.engine.process.JudgeFault;
import frontier.own.OwnProblem;
import java.util.function.Supplier;

/** A set's own domain broke its contract. It is for staff to read, since it may tell of a hidden instance. */
public final class DomainFault extends JudgeFault {
    private final String className;
    private final String detail;

    public DomainFault(OwnProblem problem, String detail) {
        super("The set's domain " + problem.className() + " failed on the instance "
                + BadFileException.quote(problem.text().replace('\n', '/')) + ". " + detail);
        className = problem.className();
        this.detail = detail;
    }

    /** Two copies of it have disagreed. */
    public static DomainFault varies(OwnProblem problem) {
        return new DomainFault(
                problem,
                "It gave other moves or estimates in one copy than in another. Does it use random numbers, the clock"
                        + " or a field that changes, or go through a HashSet or HashMap of enums?");
    }

    /** As a mistake in the set. */
    public BadFileException in(Instance instance) {
        return instance.error("shows a fault of the domain " + className + ". " + detail);
    }

    /** Does some work on an instance for its author, to whom a fault is a mistake in the set. */
    public static <T> T on(Instance instance, Supplier<T> work) {
        try {
            return work.get();
        } catch (DomainFault e) {
            throw e.in(instance);
        }
    }

    /** What went wrong, without the instance. */
    public String detail() {
        return detail;
    }
}
