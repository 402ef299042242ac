package frontier.catalog.tasks.trace;

import frontier.engine.judge.trace.HandSearch;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/** Follows a student's steps under one variant of the algorithm, as far as they are right. */
record HandCheck(Worksheet sheet, HandSearch search) {
    /** {@code mistakes} are those of the first step that has any. */
    private record Fit(HandRuling ruling, int mistakes) {}

    /** As with a solver's trace, one variant must fit all of it. If none does, the one that fits best gives the ruling. */
    static HandRuling bestFit(Worksheet sheet) {
        return sheet.question().searches(sheet.graph()).stream()
                .map(search -> new HandCheck(sheet, search).run())
                .max(Comparator.comparingInt((Fit fit) -> fit.ruling.right())
                        .thenComparingInt(fit -> -fit.mistakes)
                        .thenComparingDouble(fit -> fit.ruling.share()))
                .orElseThrow()
                .ruling;
    }

    private Fit run() {
        int right = 0;
        for (HandStep step : sheet.steps()) {
            int state = sheet.graph().place(step.state());
            Optional<String> objection = search.objectionToTaking(state);
            if (objection.isPresent()) {
                return wrong(right, search, List.of(objection.get()));
            }
            if (step.state().equals(sheet.graph().goal().name())) {
                return whole(right + 1);
            }
            HandSearch before = search.copy();
            List<HandSearch.Offer> offers = search.expand(state);
            List<String> mistakes = new EntryCheck(
                            sheet, right + 1, step, search.entry(state).g(), stopsAtGoal(right + 1))
                    .mistakes(offers, search.open());
            if (!mistakes.isEmpty()) {
                return wrong(right, before, mistakes);
            }
            right++;
        }
        Optional<String> early = search.objectionToStopping();
        return early.isPresent() ? wrong(right, search, List.of(early.get())) : whole(right);
    }

    /** A search that keeps no g may return from within its loop over the successors. */
    private boolean stopsAtGoal(int stepsMade) {
        return !sheet.question().terms().contains("g")
                && search.objectionToStopping().isEmpty()
                && sheet.steps().stream()
                        .skip(stepsMade)
                        .allMatch(
                                next -> next.state().equals(sheet.graph().goal().name()));
    }

    private static Fit whole(int steps) {
        return new Fit(new HandRuling(steps, steps, ""), 0);
    }

    private static Fit wrong(int right, HandSearch from, List<String> mistakes) {
        return new Fit(new HandRuling(right, right + stepsLeft(from), mistakes.get(0)), mistakes.size());
    }

    /** The fewest expansions that finish a search, and one step more to take the goal. */
    private static int stepsLeft(HandSearch from) {
        return Expansion.runs(from).mapToInt(List::size).min().orElseThrow() + 1;
    }
}
