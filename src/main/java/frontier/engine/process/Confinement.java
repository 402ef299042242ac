package frontier.engine.process;

/** Whether sandbox JVMs lock themselves. */
public enum Confinement {
    LOCKED,
    /** For one's own code only. It works on any operating system. */
    TRUSTED
}
