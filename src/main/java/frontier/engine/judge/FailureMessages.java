package frontier.engine.judge;

import static frontier.common.Decimals.count;

import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Verdict;
import frontier.wire.Outcome;
import frontier.wire.Reply;
import frontier.wire.Request;

/** Words a run that gave no answer. */
record FailureMessages(Request.Work work, Reply reply, int heapMegabytes) {
    Ruling ruleOn(Outcome.Failed failed) {
        String detail = failed.detail();
        return switch (failed.cause()) {
            case UNUSABLE_ANSWER -> Ruling.failure(Verdict.WRONG_ANSWER, detail);
            case THREW -> Ruling.failure(Verdict.EXCEPTION, subject() + " threw " + detail);
            case FOREIGN_STATE ->
                Ruling.failure(
                        Verdict.OUT_OF_ORDER,
                        "Expansion " + count(reply.calls() + 1L) + " took a state that was never generated: " + detail);
            case OUT_OF_MEMORY ->
                Ruling.failure(
                        Verdict.OUT_OF_MEMORY,
                        !detail.isEmpty()
                                ? detail
                                : "The code filled its " + heapMegabytes
                                        + " MB of memory. Does a list, a cache or OPEN grow without"
                                        + " end, or does each node copy its whole path?");
            case OUT_OF_STEPS -> Ruling.failure(Verdict.OVER_BUDGET, outOfSteps() + " It was stopped" + detail);
            case OVER_BUDGET, TIMED_OUT -> Ruling.failure(Verdict.OVER_BUDGET, detail);
            case IN_DOMAIN ->
                Ruling.failure(
                        Verdict.WRONG_ANSWER,
                        "With this heuristic the domain gave other moves than it does by itself. Does prepare or"
                                + " estimate change a state, the problem, or a list or array that it got from one? Change a copy.");
            case FORBIDDEN -> Ruling.failure(Verdict.FORBIDDEN, detail);
            case MISSING -> Ruling.failure(Verdict.COMPILE_ERROR, detail);
            case TOO_DEEP, CRASHED -> Ruling.failure(Verdict.EXCEPTION, detail);
            case OUT_OF_STACK ->
                Ruling.failure(
                        Verdict.EXCEPTION,
                        "StackOverflowError: a recursion never ended. Does a hashCode, equals or toString follow a cycle of objects?");
        };
    }

    private String subject() {
        int expansions = reply.calls();
        String after = "After " + count(expansions) + (expansions == 1 ? " expansion" : " expansions");
        return switch (work.job()) {
            case SOLVE, SOLVE_TWO_WAY -> after + " the solver";
            case FORMULATE -> after + " the formulation";
            case PLAN -> "The planner";
            case ROUTE -> "The router";
            case PREPARE -> "The constructor or prepare";
            case GUIDE_DEEPER, GUIDE_FIFO -> "During the search, estimate";
            case ESTIMATE -> "In the audit, which asks about any state that can be reached, goals too, estimate";
        };
    }

    private String outOfSteps() {
        String steps = count(reply.steps()) + " steps";
        return switch (work.job()) {
            case PREPARE -> "The constructor and prepare used all their " + steps + ". Precompute less.";
            case GUIDE_DEEPER, GUIDE_FIFO, ESTIMATE ->
                "estimate used " + steps + " by call " + count(reply.values() + 1L)
                        + ", which is far over its budget. Does it search, or loop for ever?";
            default ->
                "The code used all its " + steps + ". Is there a loop that never ends, or a list searched from"
                        + " end to end where a HashSet or PriorityQueue would do?";
        };
    }
}
