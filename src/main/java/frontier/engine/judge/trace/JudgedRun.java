package frontier.engine.judge.trace;

import frontier.space.Space;
import frontier.wire.Outcome;
import frontier.wire.Trace;

/** A solver's run on a space that can be searched again, and what was ruled on it. */
public record JudgedRun(Space space, SolverRules.Optimum optimum, Trace trace, Outcome answer, Ruling ruling) {}
