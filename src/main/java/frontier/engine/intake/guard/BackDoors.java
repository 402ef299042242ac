package frontier.engine.intake.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Closes the ways into code that pass through no instruction: finalizers, native methods and inherited methods. */
record BackDoors(Policy policy) implements Rule {
    @Override
    public void apply(ClassNode type) {
        type.methods.replaceAll(BackDoors::closed);
        // A call of one's own interface's method can land in a JDK method that the class inherits.
        policy.hierarchy().lineage(type.name).stream()
                .filter(supertype ->
                        Hierarchy.isInterface(supertype) && policy.hierarchy().isOwn(supertype.name))
                .flatMap(supertype -> supertype.methods.stream())
                .filter(method -> (method.access & (Opcodes.ACC_STATIC | Opcodes.ACC_PRIVATE)) == 0)
                .map(method -> new Member(type.name, method.name, method.desc))
                .distinct()
                .forEach(member -> {
                    if (policy.of(member) instanceof Use.Barred barred) {
                        MethodNode override =
                                new MethodNode(Opcodes.ACC_PUBLIC, member.name(), member.descriptor(), null, null);
                        Code.bar(override, barred);
                        type.methods.add(override);
                    }
                });
    }

    private static MethodNode closed(MethodNode method) {
        boolean finalizer = method.name.equals("finalize")
                && method.desc.equals("()V")
                && (method.access & Opcodes.ACC_ABSTRACT) == 0;
        if (!finalizer && (method.access & Opcodes.ACC_NATIVE) == 0) {
            return method;
        }
        MethodNode closed = new MethodNode(method.access & ~Opcodes.ACC_NATIVE, method.name, method.desc, null, null);
        if (finalizer) {
            // The JVM does not register objects whose finalizer is empty, so nothing runs on its other thread.
            closed.instructions.add(new InsnNode(Opcodes.RETURN));
            closed.maxLocals = 1;
        } else {
            Code.bar(closed, Use.Barred.forbidden("The native method " + method.name, "Write it in Java."));
        }
        return closed;
    }
}
