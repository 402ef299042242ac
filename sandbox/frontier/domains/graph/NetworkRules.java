package frontier.domains.graph;

import static java.util.Objects.requireNonNull;

import frontier.api.GraphHeuristic;
import frontier.space.DomainRules;
import frontier.space.Estimator;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Locale;
import java.util.function.IntConsumer;
import org.jspecify.annotations.Nullable;

/** Networks in a sandbox. Consecutive instances on one network send it once, whatever other domains come between. */
public record NetworkRules() implements DomainRules.Heuristics<NetworkSpace> {
    private static final int TAG = 20;

    @Override
    public void write(NetworkSpace problem, @Nullable NetworkSpace previous, DataOutputStream out) throws IOException {
        boolean known = previous != null && problem.network().equals(previous.network());
        out.write(TAG);
        out.writeBoolean(known);
        if (!known) {
            NetworkCodec.write(problem.network(), out);
        }
        out.writeInt(problem.start());
        out.writeInt(problem.goal());
        out.write(problem.heuristic().ordinal());
    }

    @Override
    public NetworkSpace read(@Nullable NetworkSpace previous, DataInputStream in) throws IOException {
        in.skipNBytes(1);
        Network network = in.readBoolean() ? requireNonNull(previous).network() : NetworkCodec.read(in);
        return new NetworkSpace(network, in.readInt(), in.readInt(), NetworkEstimate.values()[in.read()]);
    }

    @Override
    public Estimator named(NetworkSpace problem, String name) {
        NetworkEstimate heuristic = NetworkEstimate.valueOf(name.toUpperCase(Locale.ROOT));
        return space -> state -> heuristic.between(problem.network(), state, space.goal());
    }

    @Override
    public Class<?> heuristicApi() {
        return GraphHeuristic.class;
    }

    @Override
    public Estimator prepare(Object heuristic, NetworkSpace problem, IntConsumer onMoves) {
        GraphHeuristic student = (GraphHeuristic) heuristic;
        student.prepare(new NetworkView(problem.network(), onMoves));
        return space -> state -> student.estimate(state, space.goal());
    }

    @Override
    public String adviceOnWrongValue() {
        return " Is the straight line multiplied by the least cost for a unit of length, over all moves that have a length?";
    }
}
