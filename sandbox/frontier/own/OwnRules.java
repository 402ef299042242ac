package frontier.own;

import frontier.api.DomainFormulation;
import frontier.api.DomainHeuristic;
import frontier.api.DomainPlanner;
import frontier.api.Problem;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.space.Side;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.List;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Any set's own domain in a sandbox. */
public record OwnRules()
        implements DomainRules.Heuristics<OwnProblem>,
                DomainRules.Formulations<OwnProblem>,
                DomainRules.Planners<OwnProblem> {
    /** A graph in the JVM that has the domain's code, and so has its objects. */
    public interface Local {
        Problem<Object> problem();

        Object state(int state);
    }

    @Override
    public void write(OwnProblem problem, @Nullable OwnProblem previous, DataOutputStream out) throws IOException {
        out.writeUTF(problem.code().hash());
        out.writeUTF(problem.className());
        Blocks.writeText(problem.text(), out);
        out.writeBoolean(problem.informed());
    }

    @Override
    public OwnProblem read(@Nullable OwnProblem previous, DataInputStream in) throws IOException {
        return new OwnProblem(new OwnCode(in.readUTF()), in.readUTF(), Blocks.readText(in), in.readBoolean());
    }

    @Override
    public Estimator named(OwnProblem problem, String name) {
        if (name.equalsIgnoreCase("zero")) {
            return space -> state -> 0;
        }
        return space -> state -> ((OwnSpace) space).graph().estimate(Side.FORWARD, ((OwnSpace) space).inGraph(state));
    }

    @Override
    public Class<?> heuristicApi() {
        return DomainHeuristic.class;
    }

    @Override
    @SuppressWarnings("unchecked") // A heuristic for other states fails with a ClassCastException of its own.
    public Estimator prepare(Object heuristic, OwnProblem problem, IntConsumer onMoves) {
        DomainHeuristic<Object> student = (DomainHeuristic<Object>) heuristic;
        Local local = (Local) problem.code().graphOf(problem.className(), problem.text());
        student.prepare(local.problem());
        return space -> state -> student.estimate(local.state(((OwnSpace) space).inGraph(state)));
    }

    @Override
    public Class<?> formulationApi() {
        return DomainFormulation.class;
    }

    @Override
    public Problem<?> formulate(Object formulation, OwnProblem problem) {
        return ((DomainFormulation) formulation).formulate(problem.text());
    }

    @Override
    public Class<?> plannerApi() {
        return DomainPlanner.class;
    }

    @Override
    public List<?> plan(Object planner, OwnProblem problem) {
        return ((DomainPlanner) planner).plan(problem.text());
    }

    @Override
    public boolean acceptsAnyPlan(OwnProblem problem) {
        return true;
    }

    @Override
    public String actionNamed(String name) {
        return StateGraph.tidy(name);
    }

    @Override
    public String adviceOnUnknownAction() {
        return "An action is the name that the domain's successors gives to a step.";
    }

    @Override
    public String adviceOnImpossibleAction(List<String> possible) {
        int shown = Math.min(possible.size(), 12);
        return possible.isEmpty()
                ? "Nothing can be done there."
                : "The actions there are " + String.join(", ", possible.subList(0, shown))
                        + (shown < possible.size() ? " and more." : ".");
    }
}
