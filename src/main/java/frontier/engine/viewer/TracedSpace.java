package frontier.engine.viewer;

import frontier.space.Moves;
import frontier.space.Side;
import frontier.space.Space;
import frontier.space.Upcoming;
import frontier.wire.Trace;
import java.util.stream.IntStream;

/** A space that notes each expansion, so that a reference algorithm leaves a trace as a student's solver does. */
public final class TracedSpace implements Space {
    private final Space space;
    private final IntStream.Builder calls = IntStream.builder();

    public TracedSpace(Space space) {
        this.space = space;
    }

    /** Ask once, after the search. */
    public Trace trace() {
        return new Trace(calls.build().toArray());
    }

    @Override
    public void expand(Side side, int state, Moves out) {
        space.expand(side, state, out);
        calls.add(Trace.call(side, state));
    }

    @Override
    public void searchedBy(Side side, Upcoming search) {
        space.searchedBy(side, search);
    }

    @Override
    public int start() {
        return space.start();
    }

    @Override
    public boolean isGoal(int state) {
        return space.isGoal(state);
    }

    @Override
    public int goal() {
        return space.goal();
    }

    @Override
    public int size() {
        return space.size();
    }

    @Override
    public double estimate(Side side, int state) {
        return space.estimate(side, state);
    }

    @Override
    public double leastStepCost() {
        return space.leastStepCost();
    }

    @Override
    public String describe(int state) {
        return space.describe(state);
    }

    @Override
    public boolean hasBlockedEnd() {
        return space.hasBlockedEnd();
    }
}
