package frontier.engine.intake.guard;

import frontier.runner.meter.Meter;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnList;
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
            if (makesCalls(method)) {
                boolean hasFrames = (type.version & 0xFFFF) >= Opcodes.V1_6;
                if (method.name.equals(Member.CONSTRUCTOR)) {
                    // A handler cannot cover a constructor's call of super, so its count begins after that.
                    superCall(method).ifPresent(call -> count(method, call, hasFrames));
                } else {
                    count(method, null, hasFrames);
                }
            }
        }
    }

    /** The call of {@code super} or {@code this}, which no {@code new} belongs to, if there is just one. */
    private static Optional<AbstractInsnNode> superCall(MethodNode constructor) {
        List<AbstractInsnNode> unmatched = new ArrayList<>();
        int underConstruction = 0;
        for (AbstractInsnNode instruction : constructor.instructions) {
            if (instruction.getOpcode() == Opcodes.NEW) {
                underConstruction++;
            } else if (instruction instanceof MethodInsnNode call && call.name.equals(Member.CONSTRUCTOR)) {
                if (underConstruction == 0) {
                    unmatched.add(call);
                } else {
                    underConstruction--;
                }
            }
        }
        return unmatched.size() == 1 ? Optional.of(unmatched.get(0)) : Optional.empty();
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

    /** Counts the method as a call from after an instruction or, given none, from its start. */
    private static void count(MethodNode method, @Nullable AbstractInsnNode after, boolean hasFrames) {
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() >= Opcodes.IRETURN && instruction.getOpcode() <= Opcodes.RETURN) {
                method.instructions.insertBefore(instruction, leave());
            }
        }
        LabelNode start = new LabelNode();
        LabelNode handler = new LabelNode();
        InsnList enter = Code.of(Code.call(Meter.class, "enter", "()V"), start);
        if (after == null) {
            method.instructions.insert(enter);
        } else {
            method.instructions.insert(after, enter);
        }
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
