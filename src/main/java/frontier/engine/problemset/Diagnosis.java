package frontier.engine.problemset;

import java.util.Arrays;
import java.util.Locale;
import java.util.Optional;

/** The likely cause of a refusal. Reports store each one's {@link #code}, so a constant is never renamed. */
public enum Diagnosis {
    IGNORES_COSTS("Counts every move as 1"),
    IGNORES_HEURISTIC("Leaves out the heuristic"),
    MIXES_UP_HEURISTICS("Gives a side the other side's heuristic"),
    OTHER_ALGORITHM("Is another algorithm"),
    CASTS_TO_INT("Loses fractions in a cast to int"),
    KEEPS_FIRST_PATH("Keeps the first path to a state"),
    OPEN_NOT_REORDERED("Lowers a key without reordering OPEN"),
    DROPS_TIES("Loses states whose keys tie"),
    SIDES_TAKE_TURNS("Chooses its side by another rule"),
    EXPANDS_UNGENERATED("Expands a state that it never generated"),
    WRONG_ORDER("Expands in the wrong order"),

    TESTS_GOAL_ON_GENERATION("Stops when the goal is generated"),
    STOPS_AT_FIRST_CONTACT("Stops at first contact"),
    MISSES_BEST_MEETING("Overlooks the best meeting of the sides"),
    STOPS_TOO_SOON("Stops before its answer is proven"),
    GIVES_UP("Finds no path where there is one"),
    MISSES_START_IS_GOAL("Goes wrong where the start is a goal"),

    BOUND_RISES_TOO_FAR("Raises its bound too far"),
    SKIPS_VISITED("Skips states that a round has visited"),
    LIMITS_COST("Limits cost instead of depth"),
    PASSES_ITS_LIMIT("Goes deeper than its limit"),
    TURNS_BACK_TOO_SOON("Turns back before its limit"),
    EXPANDS_BEYOND_BOUND("Fetches moves before it tests the bound"),

    STOPS_TOO_LATE("Goes on after its answer is proven"),
    REPEATS_EXPANSIONS("Expands states again and again"),
    BROKEN_PATH("Returns a path that is reversed, cut short or illegal"),
    WRONG_COST("Returns a cost that no explored path has"),
    CROSSES_OBSTACLE("Takes a segment through an obstacle"),
    SLIPS_BETWEEN_OBSTACLES("Passes between two obstacles that touch"),
    KEEPS_NEEDLESS_POINT("Keeps a point that could be dropped"),
    TURNS_IN_THE_OPEN("Turns where no corner holds the route"),

    // These say no more than their verdicts do.
    WRONG_ANSWER("Gives a wrong answer"),
    SUBOPTIMAL("Returns a path that is not good enough"),
    TOO_MANY_EXPANSIONS("Makes too many expansions"),
    TOO_MANY_STEPS("Takes too many steps for each expansion"),
    OVERESTIMATES("Overestimates"),
    INCONSISTENT("Falls by more than a move costs"),
    ALWAYS_ZERO("Always estimates 0"),
    DEPENDS_ON_EARLIER_CALLS("Estimates differently after other calls"),
    DOES_NOT_COMPILE("Does not compile or link"),
    FORBIDDEN("Uses something that is forbidden"),
    THROWS("Throws an exception"),
    OVER_BUDGET("Runs past a budget"),
    OUT_OF_MEMORY("Fills its memory");

    private final String title;

    Diagnosis(String title) {
        this.title = title;
    }

    /** What the code does, as a phrase without its subject. */
    public String title() {
        return title;
    }

    /** As in {@code stops-at-first-contact}. */
    public String code() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Optional<Diagnosis> withCode(String code) {
        return Arrays.stream(values()).filter(one -> one.code().equals(code)).findFirst();
    }

    /** What can be said from a verdict alone. Nothing if no code of the student's was refused. */
    public static Optional<Diagnosis> of(Verdict verdict) {
        return Optional.ofNullable(
                switch (verdict) {
                    case ACCEPTED, NOT_RUN, NOT_SUBMITTED -> null;
                    case WRONG_ANSWER -> WRONG_ANSWER;
                    case SUBOPTIMAL -> SUBOPTIMAL;
                    case OUT_OF_ORDER -> WRONG_ORDER;
                    case STOPPED_EARLY -> STOPS_TOO_SOON;
                    case TOO_MANY_EXPANSIONS -> TOO_MANY_EXPANSIONS;
                    case TOO_MANY_STEPS -> TOO_MANY_STEPS;
                    case INADMISSIBLE -> OVERESTIMATES;
                    case INCONSISTENT -> INCONSISTENT;
                    case TRIVIAL -> ALWAYS_ZERO;
                    case STATEFUL -> DEPENDS_ON_EARLIER_CALLS;
                    case COMPILE_ERROR -> DOES_NOT_COMPILE;
                    case FORBIDDEN -> FORBIDDEN;
                    case EXCEPTION -> THROWS;
                    case OVER_BUDGET -> OVER_BUDGET;
                    case OUT_OF_MEMORY -> OUT_OF_MEMORY;
                });
    }
}
