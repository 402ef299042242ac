package frontier.engine.intake;

/**
 * What is known of the part of a submission that a task can come to use.
 *
 * @param fingerprint a hash of its classes and files
 * @param hasPureEstimates whether it is a heuristic whose {@code estimate} is proven to change nothing
 */
public record Reached(String fingerprint, boolean hasPureEstimates) {}
