package frontier.mutants;

/** How a mutant first broke its algorithm's promise. */
enum Label {
    /** It may still expand states in a wrong order, or too many, so no verdict is expected of it. */
    NEVER_WRONG,
    INVALID_PATH,
    /** A path that is dearer or longer than promised, or a bare cost that is not the cheapest. */
    WRONG_COST,
    MISSED_PATH,
    EXCEPTION,
    NEVER_ENDS
}
