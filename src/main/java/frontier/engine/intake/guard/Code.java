package frontier.engine.intake.guard;

import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.IntInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Small pieces of bytecode that the rules share. */
final class Code {
    /** The most that any rule puts on the operand stack, above what was there. */
    static final int EXTRA_STACK = 6;

    static final String TAKES_OBJECT = "(Ljava/lang/Object;)V";

    private Code() {}

    static InsnList of(AbstractInsnNode... instructions) {
        InsnList list = new InsnList();
        Arrays.stream(instructions).forEach(list::add);
        return list;
    }

    static MethodInsnNode call(Class<?> owner, String name, String descriptor) {
        return new Inserted(Type.getInternalName(owner), name, descriptor);
    }

    static MethodInsnNode call(Method method) {
        return call(method.getDeclaringClass(), method.getName(), Type.getMethodDescriptor(method));
    }

    /** Whether a rule made this call. The same call written by a student is told apart by its type, and barred. */
    static boolean isInserted(MethodInsnNode call) {
        return call instanceof Inserted;
    }

    private static final class Inserted extends MethodInsnNode {
        Inserted(String owner, String name, String descriptor) {
            super(Opcodes.INVOKESTATIC, owner, name, descriptor, false);
        }
    }

    static AbstractInsnNode push(int value) {
        return value <= Short.MAX_VALUE ? new IntInsnNode(Opcodes.SIPUSH, value) : new LdcInsnNode(value);
    }

    /** The types that a call takes from the stack. Its receiver is first, unless it is static or a constructor. */
    static List<Type> operands(MethodInsnNode call) {
        List<Type> operands = new ArrayList<>(List.of(Type.getArgumentTypes(call.desc)));
        if (hasReceiver(call)) {
            operands.add(0, Type.getObjectType(call.owner));
        }
        return operands;
    }

    static boolean hasReceiver(MethodInsnNode call) {
        return call.getOpcode() != Opcodes.INVOKESTATIC && !call.name.equals(Member.CONSTRUCTOR);
    }

    static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }

    /** A body that only ends the run. */
    static void bar(MethodNode method, Use.Barred barred) {
        method.instructions = barred.stop();
        method.instructions.add(of(new InsnNode(Opcodes.ACONST_NULL), new InsnNode(Opcodes.ATHROW)));
        method.maxLocals = Type.getArgumentsAndReturnSizes(method.desc) >> 2;
    }
}
