package frontier.engine.judge.report;

import java.io.Serializable;

/** However it breaks ties, the textbook form of a task's algorithm makes this many expansions on an instance. */
public record TieRange(long least, long most) implements Serializable {}
