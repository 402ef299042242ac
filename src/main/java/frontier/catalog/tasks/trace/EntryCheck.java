package frontier.catalog.tasks.trace;

import static frontier.common.Decimals.show;

import frontier.engine.judge.trace.HandSearch;
import frontier.engine.judge.trace.HandSearch.Effect;
import frontier.engine.judge.trace.HandSearch.Offer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/**
 * Compares the entries that a student gave in one step with what its expansion did to OPEN.
 *
 * @param number the step's, from 1
 * @param g that of the expanded state
 * @param stopsAtGoal whether the search ends as this step generates the goal, so that it may leave out the other successors
 */
record EntryCheck(Worksheet sheet, int number, HandStep step, double g, boolean stopsAtGoal) {
    /** An explanation of each entry that is wrong or missing. {@code open} is as the step leaves it. */
    List<String> mistakes(List<Offer> offers, List<HandSearch.Entry> open) {
        List<String> mistakes = new ArrayList<>();
        for (DrawnGraph.State state : sheet.graph().states()) {
            String name = state.name();
            Optional<Offer> offer = offers.stream()
                    .filter(one -> one.after().state() == sheet.graph().place(name))
                    .findFirst();
            Optional<HandStep.Entry> given = step.entries().stream()
                    .filter(entry -> entry.state().equals(name))
                    .findFirst();
            Optional<String> mistake;
            if (offer.isEmpty()) {
                mistake = given.filter(entry -> !restates(entry, open))
                        .map(any -> "gave an entry for " + name + ", but no edge leads there.");
            } else if (given.isEmpty()) {
                boolean excused = stopsAtGoal && !state.equals(sheet.graph().goal());
                mistake = offer.filter(one -> one.effect().writesEntry() && !excused)
                        .map(one -> missing(name, one));
            } else {
                mistake = wrong(given.get(), offer.get());
            }
            mistake.ifPresent(what -> mistakes.add("Step " + number + " expanded " + step.state() + " and " + what));
        }
        return mistakes;
    }

    /** On a stack, giving an entry is pushing it. */
    private boolean restates(HandStep.Entry given, List<HandSearch.Entry> open) {
        return !sheet.question().isStack()
                && open.stream()
                        .anyMatch(entry -> entry.state() == sheet.graph().place(given.state())
                                && sheet.question().values(entry).equals(given.values()));
    }

    private String missing(String name, Offer offer) {
        String what = "gave no entry for " + name;
        if (offer.effect() == Effect.ADDED) {
            return what + ", which it generates for the first time. Every new state goes into OPEN, even the goal.";
        }
        return sheet.question().isStack()
                ? what + ", which was in OPEN. A search that moves such a state to the top must always do so."
                : what + ", whose g falls from " + show(offer.before().g()) + " to " + sum(offer)
                        + ". A cheaper path changes a state's entry.";
    }

    private Optional<String> wrong(HandStep.Entry given, Offer offer) {
        HandTrace question = sheet.question();
        if (offer.effect() == Effect.STAYS_CLOSED) {
            return Optional.of(
                    "put " + given.state() + " into OPEN, but it had been expanded already, and stays closed.");
        }
        if (offer.effect() == Effect.STAYS_OPEN && question.isStack()) {
            return Optional.of("pushed " + given.state()
                    + ", which was in OPEN. A search that leaves such a state where" + " it is must always do so.");
        }
        // An entry that stays as it was may be written again. All the numbers are exact in binary.
        List<Double> right = question.values(offer.after());
        return IntStream.range(0, right.size())
                .filter(term -> !right.get(term).equals(given.values().get(term)))
                .mapToObj(term -> "wrote " + question.terms().get(term) + " = "
                        + show(given.values().get(term)) + " for " + given.state() + ", but "
                        + reason(question.terms().get(term), offer))
                .findFirst();
    }

    private String reason(String term, Offer offer) {
        String h = show(offer.after().h());
        return switch (term) {
            case "h" -> "its h is " + h + ", as the graph shows.";
            case "f" ->
                "with g = " + show(offer.after().g()) + " and h = " + h + ", f = "
                        + sheet.question().formula() + " = "
                        + show(offer.after().key()) + ".";
            default ->
                "by way of " + step.state() + " its " + term + " is " + sum(offer)
                        + (offer.effect() == Effect.STAYS_OPEN
                                ? ". That is no less than the "
                                        + show(offer.before().g()) + " that it has, so its entry stays."
                                : ".");
        };
    }

    private String sum(Offer offer) {
        return show(g) + " + " + show(offer.stepCost()) + " = " + show(g + offer.stepCost());
    }
}
