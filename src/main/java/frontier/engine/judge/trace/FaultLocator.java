package frontier.engine.judge.trace;

import frontier.common.Decimals;
import frontier.wire.Trace;

/** Points at the step and the states that {@link Explanations} puts into words. Calls are indexes into the trace. */
record FaultLocator(Variant variant, Trace trace, TracedSearch search) {
    FaultLocation call(int call, String label) {
        return FaultLocation.at(call + 1, new FaultLocation.Mark(trace.state(call), label));
    }

    FaultLocation outOfOrder(int call) {
        TracedSide side = search.side(trace.side(call));
        TracedSide rival = search.rivalOf(side.side);
        double key = side.key(trace.state(call));
        double least = rival.leastKey().value();
        return FaultLocation.at(
                call + 1,
                new FaultLocation.Mark(trace.state(call), "Taken" + with(key, least)),
                new FaultLocation.Mark(rival.leastKey().state(), "Still open" + with(least, key)));
    }

    FaultLocation earlyStop() {
        TracedSide.Minimum least = search.leadingSide().leastKey();
        String key = with(least.value(), search.best());
        FaultLocation.Mark waiting = new FaultLocation.Mark(least.state(), "Still open" + key);
        if (search.bestFoundBy().isPresent()) {
            return FaultLocation.at(trace.size(), found(search.bestFoundBy().get()), waiting);
        }
        return trace.size() == 0
                ? FaultLocation.at(0, waiting)
                : FaultLocation.at(
                        trace.size(), new FaultLocation.Mark(trace.state(trace.size() - 1), "Expanded last"), waiting);
    }

    FaultLocation overlookedPath() {
        return search.bestFoundBy()
                .map(found -> FaultLocation.at(found.call() + 1, found(found)))
                .orElse(FaultLocation.NONE);
    }

    private FaultLocation.Mark found(TracedSearch.Discovery discovery) {
        return new FaultLocation.Mark(discovery.state(), "Completed a path of cost " + Decimals.show(search.best()));
    }

    private String with(double key, double other) {
        return variant.isStack() ? "" : " with " + variant.symbol() + " = " + Decimals.showBeside(key, other);
    }
}
