package frontier.runner.meter;

/** The guard adds this to a submission's subclass of a JDK class that is priced by its size. */
public interface Extension {
    /** The JDK's own count of elements, bits or digits, which no override can change. */
    int frontier$size();
}
