package frontier.domains.row;

import frontier.api.Heuristic;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import frontier.space.Side;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.function.IntConsumer;

/** A student's heuristic is given the number of cells that are left. */
public record RowRules() implements DomainRules.Heuristics<RowSpace> {
    @Override
    public void write(RowSpace problem, RowSpace previous, DataOutputStream out) throws IOException {
        out.writeInt(problem.size());
        out.writeInt(problem.start());
    }

    @Override
    public RowSpace read(RowSpace previous, DataInputStream in) throws IOException {
        return new RowSpace(in.readInt(), in.readInt());
    }

    @Override
    public Estimator named(RowSpace problem, String name) {
        return space -> state -> space.estimate(Side.FORWARD, state);
    }

    @Override
    public Class<?> heuristicApi() {
        return Heuristic.class;
    }

    @Override
    @SuppressWarnings("unchecked") // The task's statement would say so.
    public Estimator prepare(Object heuristic, RowSpace problem, IntConsumer onMoves) {
        return space -> state -> ((Heuristic<Integer>) heuristic).estimate(space.goal() - state);
    }
}
