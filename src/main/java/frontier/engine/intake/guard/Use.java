package frontier.engine.intake.guard;

import frontier.runner.meter.ClassLookups;
import frontier.runner.meter.Meter;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.LdcInsnNode;

/** What the policy makes of one reference to a field or method. */
sealed interface Use {
    /** The submission's own, which is guarded where it is declared. */
    record Own() implements Use {}

    /** The platform's, and allowed. {@code prices} are those of the allow-list's lines that cover it, in order. */
    record Allowed(Member declared, List<String> prices) implements Use {}

    /** It is never carried out. Reaching it calls a method of the runner with the explanation, which ends the run or throws. */
    record Barred(Class<?> handler, String method, String explanation) implements Use {
        static Barred forbidden(String what, String advice) {
            return new Barred(
                    Meter.class, "forbidden", what + " is not allowed in a solver. " + advice + " It was reached");
        }

        static Barred missing(String explanation) {
            return new Barred(Meter.class, "missing", explanation);
        }

        /** A use of a class that is nowhere, by code that catches the error. */
        static Barred absent(String type) {
            return new Barred(ClassLookups.class, "absent", type);
        }

        /** The same refusal, but one that a static initialiser may catch. */
        Barred catchable() {
            return new Barred(ClassLookups.class, "tried", explanation);
        }

        static Barred newerJava(String what) {
            return missing(
                    "This code uses " + what + ", which Java 17 does not have. Compile with --release 17 (in Maven,"
                            + " maven.compiler.release) and mend what that reports. It was reached");
        }

        /** The instructions that end the run. They leave the stack as it was, so the code after them still verifies. */
        InsnList stop() {
            return Code.of(
                    new LdcInsnNode(StringUtils.abbreviate(explanation, 1000)),
                    Code.call(handler, method, "(Ljava/lang/String;)V"));
        }
    }
}
