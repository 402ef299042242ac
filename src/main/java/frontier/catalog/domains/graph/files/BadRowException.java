package frontier.catalog.domains.graph.files;

/** One row cannot be used, though the rest of its file can still be read. The message is the cause. */
final class BadRowException extends RuntimeException {
    BadRowException(String cause) {
        super(cause, null, false, false);
    }
}
