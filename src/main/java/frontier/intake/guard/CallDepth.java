package frontier.intake.guard;

import frontier.runner.guard.Meter;
import java.util.Arrays;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TryCatchBlockNode;

/** Counts nested calls, so that a recursion ends at the same depth on every run, and shows the guard what is caught. */
final class CallDepth implements Rule {
    @Override
    public void apply(ClassNode type) {
        for (MethodNode method : type.methods) {
            method.tryCatchBlocks.stream()
                    .map(block -> block.handler)
                    .distinct()
                    .forEach(handler -> watch(method, handler));
            // A handler cannot cover a constructor's call of super. A recursion of constructors ends with the stack.
            if (!method.name.equals(Member.CONSTRUCTOR) && makesCalls(method)) {
                count(method, (type.version & 0xFFFF) >= Opcodes.V1_6);
            }
        }
    }

    private static boolean makesCalls(MethodNode method) {
        return Arrays.stream(method.instructions.toArray())
                .anyMatch(instruction -> instruction instanceof InvokeDynamicInsnNode
                        || (instruction instanceof MethodInsnNode call && !Code.isInserted(call)));
    }

    private static void watch(MethodNode method, LabelNode handler) {
        AbstractInsnNode first = handler;
        while (first.getOpcode() < 0) {
            first = first.getNext();
        }
        method.instructions.insertBefore(
                first,
                Code.of(new InsnNode(Opcodes.DUP), Code.call(Meter.class, "caught", "(Ljava/lang/Throwable;)V")));
    }

    private static void count(MethodNode method, boolean hasFrames) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                method.instructions.insertBefore(instruction, leave());
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        method.instructions.insert(Code.of(Code.call(Meter.class, "enter", "()V"), start));
        method.instructions.add(handler);
        if (hasFrames) {
            method.instructions.add(
                    new FrameNode(Opcodes.F_FULL, 0, new Object[0], 1, new Object[] {"java/lang/Throwable"}));
        }
        method.instructions.add(Code.of(leave(), new InsnNode(Opcodes.ATHROW)));
        method.tryCatchBlocks.add(new TryCatchBlockNode(start, handler, handler, null));
    }

    private static MethodInsnNode leave() {
        return Code.call(Meter.class, "leave", "()V");
    }
}
