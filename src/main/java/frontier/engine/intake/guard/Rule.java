package frontier.engine.intake.guard;

import org.objectweb.asm.tree.ClassNode;

/** One way in which a class is rewritten. */
@FunctionalInterface
interface Rule {
    void apply(ClassNode type);
}
