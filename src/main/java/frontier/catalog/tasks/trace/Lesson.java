package frontier.catalog.tasks.trace;

import frontier.engine.judge.trace.HandSearch.Effect;
import frontier.engine.judge.trace.HandSearch.Entry;
import frontier.engine.judge.trace.HandSearch.Offer;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;

/** Something that happens in a run of a search, or is kept from happening, so that a hand trace is worth doing. */
enum Lesson {
    TIE,
    /** A cheaper path is found to an open state other than the goal. */
    CHEAPER_PATH,
    /** A path to an open state is found that is no cheaper. */
    DEARER_PATH,
    /** The goal is generated, and later gets a lower g. */
    EARLY_GOAL,
    /** Nothing ties with the goal at the end, so no order of ties goes on longer. */
    CLEAR_END,
    /** An open state is generated again. */
    MET_AGAIN,
    /** A step takes a state that the one before did not generate. */
    BACKS_UP,
    /** A step takes a state that has not the least g, so that ordering OPEN by g is a mistake that shows. */
    NOT_BY_G,
    NOT_BY_H,
    /** The same for g + h. */
    NOT_BY_F,
    /** No g is lowered. Textbooks differ on whether a greedy search does that. */
    FIRST_PATHS_STAND,
    /** No closed state gets a cheaper path, which would make one variant's trace longer than another's. */
    NO_REOPENING;

    boolean holdsIn(List<Expansion> run) {
        return switch (this) {
            case TIE -> run.stream().anyMatch(Expansion::tied);
            case CHEAPER_PATH -> has(run, offer -> offer.effect() == Effect.CHANGED && !isToGoal(offer));
            case DEARER_PATH -> has(run, offer -> offer.effect() == Effect.STAYS_OPEN);
            case EARLY_GOAL -> has(run, offer -> offer.effect() == Effect.CHANGED && isToGoal(offer));
            case CLEAR_END -> !run.get(run.size() - 1).leavesTie();
            case MET_AGAIN -> has(run, offer -> offer.effect() == Effect.CHANGED) || DEARER_PATH.holdsIn(run);
            case BACKS_UP ->
                IntStream.range(1, run.size())
                        .anyMatch(step ->
                                run.get(step - 1).open().contains(run.get(step).taken()));
            case NOT_BY_G -> passesOver(run, Entry::g);
            case NOT_BY_H -> passesOver(run, Entry::h);
            case NOT_BY_F -> passesOver(run, entry -> entry.g() + entry.h());
            case FIRST_PATHS_STAND -> !has(run, offer -> offer.effect() == Effect.CHANGED) && NO_REOPENING.holdsIn(run);
            case NO_REOPENING -> !has(run, offer -> offer.effect() == Effect.REOPENED);
        };
    }

    private static boolean isToGoal(Offer offer) {
        return offer.after().state() == GraphDrawer.GOAL;
    }

    private static boolean has(List<Expansion> run, Predicate<Offer> wanted) {
        return run.stream().flatMap(step -> step.offers().stream()).anyMatch(wanted);
    }

    private static boolean passesOver(List<Expansion> run, ToDoubleFunction<Entry> measure) {
        return run.stream()
                .anyMatch(step -> step.open().stream()
                        .anyMatch(other -> measure.applyAsDouble(other) < measure.applyAsDouble(step.taken())));
    }
}
