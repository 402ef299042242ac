package frontier.engine.problemset;

/**
 * What a set's {@code random:} instances are drawn with. An assignment keeps its own for life, since its stored references are
 * for those instances.
 *
 * @param secretSeed seeds the instances that have no {@code seed:}
 * @param movesTargets whether a hidden instance moves its targets as well as its start; false for an assignment of schema 1 or 2
 */
public record Draws(long secretSeed, boolean movesTargets) {}
