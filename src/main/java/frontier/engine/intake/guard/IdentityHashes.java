package frontier.engine.intake.guard;

import frontier.runner.meter.Determinism;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.FieldNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Gives each class that has no {@code hashCode} one that repeats between runs, and pins those of enum constants. */
final class IdentityHashes implements Rule {
    private static final String FIELD = "frontier$identityHash";

    @Override
    public void apply(ClassNode type) {
        boolean hasOwn =
                type.methods.stream().anyMatch(method -> method.name.equals("hashCode") && method.desc.equals("()I"));
        if ("java/lang/Enum".equals(type.superName)) {
            type.methods.stream()
                    .filter(method -> method.name.equals(Member.CONSTRUCTOR))
                    .forEach(IdentityHashes::pin);
        } else if (Hierarchy.OBJECT.equals(type.superName) && !Hierarchy.isInterface(type) && !hasOwn) {
            addHashCode(type);
        }
    }

    private static void pin(MethodNode constructor) {
        for (AbstractInsnNode instruction : constructor.instructions.toArray()) {
            if (instruction instanceof MethodInsnNode call
                    && call.owner.equals("java/lang/Enum")
                    && call.name.equals(Member.CONSTRUCTOR)) {
                constructor.instructions.insert(
                        call,
                        Code.of(
                                new VarInsnNode(Opcodes.ALOAD, 0),
                                Code.call(Determinism.class, "pin", Code.TAKES_OBJECT)));
            }
        }
    }

    private static void addHashCode(ClassNode type) {
        type.fields.add(new FieldNode(Opcodes.ACC_PRIVATE | Opcodes.ACC_SYNTHETIC, FIELD, "I", null, null));
        MethodNode method = new MethodNode(Opcodes.ACC_PUBLIC | Opcodes.ACC_SYNTHETIC, "hashCode", "()I", null, null);
        method.instructions = Code.of(
                new VarInsnNode(Opcodes.ALOAD, 0),
                new InsnNode(Opcodes.DUP),
                new FieldInsnNode(Opcodes.GETFIELD, type.name, FIELD, "I"),
                Code.call(Determinism.class, "hash", "(I)I"),
                new InsnNode(Opcodes.DUP_X1),
                new FieldInsnNode(Opcodes.PUTFIELD, type.name, FIELD, "I"),
                new InsnNode(Opcodes.IRETURN));
        method.maxLocals = 1;
        type.methods.add(method);
    }
}
