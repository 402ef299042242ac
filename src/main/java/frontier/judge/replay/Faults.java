package frontier.judge.replay;

import frontier.judge.evidence.Fault;
import frontier.problemset.Algorithm;
import frontier.problemset.Decimals;
import frontier.runner.wire.Trace;

/** Points at the step and the states that {@link Explanations} puts into words. Calls are indexes into the trace. */
record Faults(Reading reading, Trace trace, ReplayedSearch search) {
    Fault call(int call, String label) {
        return Fault.at(call + 1, new Fault.Mark(trace.state(call), label));
    }

    Fault outOfOrder(int call) {
        ReplayedSide side = search.side(trace.side(call));
        ReplayedSide rival = search.rivalOf(side.side);
        double key = side.key(trace.state(call));
        double least = rival.leastKey().value();
        return Fault.at(
                call + 1,
                new Fault.Mark(trace.state(call), "Taken" + with(key, least)),
                new Fault.Mark(rival.leastKey().state(), "Still open" + with(least, key)));
    }

    Fault earlyStop() {
        ReplayedSide.Minimum least = search.leadingSide().leastKey();
        String key = with(least.value(), search.best());
        Fault.Mark waiting = new Fault.Mark(least.state(), "Still open" + key);
        if (search.bestFoundBy().isPresent()) {
            return Fault.at(trace.size(), found(search.bestFoundBy().get()), waiting);
        }
        return trace.size() == 0
                ? Fault.at(0, waiting)
                : Fault.at(trace.size(), new Fault.Mark(trace.state(trace.size() - 1), "Expanded last"), waiting);
    }

    Fault overlookedPath() {
        return search.bestFoundBy()
                .map(found -> Fault.at(found.call() + 1, found(found)))
                .orElse(Fault.NONE);
    }

    private Fault.Mark found(ReplayedSearch.Discovery discovery) {
        return new Fault.Mark(discovery.state(), "Completed a path of cost " + Decimals.show(search.best()));
    }

    private String with(double key, double other) {
        return reading.algorithm() == Algorithm.DFS
                ? ""
                : " with " + reading.symbol() + " = " + Decimals.showBeside(key, other);
    }
}
