package frontier.engine.intake.guard;

import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FrameNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.MethodNode;

/**
 * Puts a no-op before each {@code new}, where later rules can insert code. Stack map frames name an object under
 * construction by the position of its {@code new}, so that gets a label of its own which no jump shares.
 */
final class PaddedAllocations implements Rule {
    @Override
    public void apply(ClassNode type) {
        type.methods.forEach(PaddedAllocations::pad);
    }

    /** The instruction before which to insert code that must run before the given one. */
    static AbstractInsnNode before(AbstractInsnNode instruction) {
        return instruction.getOpcode() == Opcodes.NEW
                ? instruction.getPrevious().getPrevious()
                : instruction;
    }

    private static void pad(MethodNode method) {
        Map<Object, Object> moved = new HashMap<>();
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            if (instruction.getOpcode() == Opcodes.NEW) {
                LabelNode own = new LabelNode();
                for (var at = instruction.getPrevious(); at != null && at.getOpcode() < 0; at = at.getPrevious()) {
                    moved.put(at, own);
                }
                method.instructions.insertBefore(instruction, Code.of(new InsnNode(Opcodes.NOP), own));
            }
        }
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof FrameNode frame) {
                Stream.of(frame.local, frame.stack)
                        .filter(Objects::nonNull)
                        .forEach(types -> types.replaceAll(type -> moved.getOrDefault(type, type)));
            }
        }
    }
}
