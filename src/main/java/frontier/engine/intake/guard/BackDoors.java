package frontier.engine.intake.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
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
                    Use use = policy.of(member);
                    if (use instanceof Use.Allowed allowed
                            && !allowed.prices().isEmpty()
                            && canOverride(allowed.declared())) {
                        type.methods.add(priced(type, member, allowed));
                    } else if (use instanceof Use.Barred barred) {
                        MethodNode override =
                                new MethodNode(Opcodes.ACC_PUBLIC, member.name(), member.descriptor(), null, null);
                        Code.bar(override, barred);
                        type.methods.add(override);
                    }
                });
    }

    /** Whether a method has code in a class other than {@code Object}, and is neither final nor static. */
    private boolean canOverride(Member declared) {
        int fixed = Opcodes.ACC_ABSTRACT | Opcodes.ACC_FINAL | Opcodes.ACC_STATIC;
        return policy.hierarchy().find(declared.owner()).stream()
                .filter(owner -> !Hierarchy.isInterface(owner) && !owner.name.equals(Hierarchy.OBJECT))
                .flatMap(owner -> owner.methods.stream())
                .anyMatch(method -> method.name.equals(declared.name())
                        && method.desc.equals(declared.descriptor())
                        && (method.access & fixed) == 0);
    }

    /** An override that pays for the inherited method, and calls it. */
    private static MethodNode priced(ClassNode type, Member member, Use.Allowed allowed) {
        MethodNode override = new MethodNode(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, member.name(), member.descriptor(), null, null);
        MethodInsnNode call =
                new MethodInsnNode(Opcodes.INVOKESPECIAL, type.superName, member.name(), member.descriptor(), false);
        override.instructions = new Spill(override, 0, Code.operands(call)).restore();
        override.instructions.add(
                Code.of(call, new InsnNode(Type.getReturnType(call.desc).getOpcode(Opcodes.IRETURN))));
        override.maxStack = override.maxLocals;
        Pricing.add(override, override.maxLocals, call, allowed.prices());
        return override;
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
