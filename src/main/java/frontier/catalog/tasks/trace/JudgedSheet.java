package frontier.catalog.tasks.trace;

/** A worksheet as it was handed in, with the ruling that it got. It is stored as JSON. */
public record JudgedSheet(Worksheet sheet, HandRuling ruling) {}
