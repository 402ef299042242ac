package frontier.space;

/** A search met more states than any heap that the judge allows could hold. */
public final class TooManyStatesException extends RuntimeException {}
