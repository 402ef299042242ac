package frontier.engine.intake.guard;

import java.util.Collection;

/** Makes a submission's classes fit to run. {@link Guard} is the one that the product uses. */
@FunctionalInterface
public interface Rewriter {
    /** Rewrites the classes that some entry classes, given by binary name, can reach. */
    Guard.Guarded rewrite(Collection<ClassFile> files, Collection<String> entries);
}
