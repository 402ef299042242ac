package frontier.engine.host;

import frontier.common.BadFileException;
import frontier.engine.problemset.Instance;
import frontier.engine.process.JudgeFault;
import frontier.own.OwnProblem;
import java.util.function.Supplier;

/** A set's own domain broke its contract. It is for staff to read, since it may tell of a hidden instance. */
public final class DomainFault extends JudgeFault {
    /** What follows an instance's name in such a mistake. */
    public static final String OF_THE_DOMAIN = "shows a fault of the domain ";

    private final String className;
    private final String detail;
    private final boolean mayPass;

    public DomainFault(OwnProblem problem, String detail) {
        this(problem, detail, false);
    }

    DomainFault(OwnProblem problem, String detail, boolean mayPass) {
        super("The set's domain " + problem.className() + " failed on the instance "
                + BadFileException.quote(problem.text().replace('\n', '/')) + ". " + detail);
        className = problem.className();
        this.detail = detail;
        this.mayPass = mayPass;
    }

    /** Two copies of it have disagreed. */
    public static DomainFault varies(OwnProblem problem) {
        return new DomainFault(
                problem,
                "It gave other moves or estimates in one copy than in another. Does it use random numbers, the clock"
                        + " or a field that changes, or list its moves in the order of a HashSet or HashMap?");
    }

    /** As a mistake in the set. */
    public BadFileException in(Instance instance) {
        return instance.error(OF_THE_DOMAIN + className + ". " + detail);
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

    /** Whether another try may succeed, since other searches had a part in filling the host. */
    public boolean mayPass() {
        return mayPass;
    }

    /** Whether the domain refused the instance's text. Any other fault is likely to show on every instance. */
    public boolean isOfTheText() {
        return detail.startsWith("read threw");
    }
}
