package frontier.engine.intake.guard;

import java.util.List;
import java.util.stream.IntStream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/**
 * Moves operands from the stack to spare local variables, to be looked at and put back. No branch lies in between, so
 * no stack map frame has to know of them.
 */
final class Spill {
    private final List<Type> types;
    private final int[] slots;

    /** Uses the variables from {@code firstFree} on, and makes the method large enough for them. */
    Spill(MethodNode method, int firstFree, List<Type> types) {
        this.types = types;
        slots = new int[types.size()];
        int next = firstFree;
        for (int i = 0; i < slots.length; i++) {
            slots[i] = next;
            next += types.get(i).getSize();
        }
        method.maxLocals = Math.max(method.maxLocals, next);
    }

    InsnList store() {
        InsnList code = new InsnList();
        for (int i = slots.length - 1; i >= 0; i--) {
            code.add(new VarInsnNode(types.get(i).getOpcode(Opcodes.ISTORE), slots[i]));
        }
        return code;
    }

    AbstractInsnNode load(int index) {
        return new VarInsnNode(types.get(index).getOpcode(Opcodes.ILOAD), slots[index]);
    }

    InsnList restore() {
        return Code.of(IntStream.range(0, slots.length).mapToObj(this::load).toArray(AbstractInsnNode[]::new));
    }
}
