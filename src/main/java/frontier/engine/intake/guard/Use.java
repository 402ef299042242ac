package frontier.engine.intake.guard;

import frontier.runner.meter.Meter;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;

/** What the policy makes of one reference to a field or method. */
sealed interface Use {
    /** The submission's own, which is guarded where it is declared. */
    record Own() implements Use {}

    /** The platform's, and allowed. {@code price} is a kind from the allow-list, or empty. */
    record Allowed(Member declared, String price) implements Use {}

    /** Reaching it ends the run. */
    record Barred(boolean missing, String explanation) implements Use {
        static Barred forbidden(String what, String advice) {
            return new Barred(false, what + " is not allowed in a solver. " + advice + " It was reached");
        }

        static Barred newerJava(String what) {
            return new Barred(
                    true,
                    "This code uses " + what + ", which Java 17 does not have. Compile with --release 17 (in Maven,"
                            + " maven.compiler.release) and mend what that reports. It was reached");
        }

        /** The instructions that end the run. They leave the stack as it was, so the code after them still verifies. */
        InsnList stop() {
            return Code.of(
                    new LdcInsnNode(StringUtils.abbreviate(explanation, 1000)),
                    Code.call(Meter.class, missing ? "missing" : "forbidden", "(Ljava/lang/String;)V"));
        }
    }
}
