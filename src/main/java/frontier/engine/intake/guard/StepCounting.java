package frontier.engine.intake.guard;

import frontier.runner.meter.Meter;
import java.util.HashSet;
import java.util.Set;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.JumpInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LookupSwitchInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TableSwitchInsnNode;

/**
 * Charges each straight run of code one step an instruction, before it runs, and each array and joined string by its
 * size. It comes before the rules that add code, so students pay only for their own.
 */
final class StepCounting implements Rule {
    private static final int CONCATENATION_STEPS = 20;

    @Override
    public void apply(ClassNode type) {
        type.methods.forEach(StepCounting::count);
    }

    static InsnList charge(int steps) {
        return Code.of(Code.push(steps), Code.call(Meter.class, "charge", "(I)V"));
    }

    private static void count(MethodNode method) {
        Set<LabelNode> entries = entries(method);
        AbstractInsnNode first = null;
        int steps = 0;
        for (AbstractInsnNode instruction : method.instructions.toArray()) {
            // Decided first, since code may be inserted after the instruction.
            boolean ends = entries.contains(instruction)
                    || instruction instanceof JumpInsnNode
                    || instruction.getNext() == null;
            if (instruction.getOpcode() >= 0) {
                first = first == null ? instruction : first;
                steps += 1 + chargeForResult(method, instruction);
            }
            if (ends && first != null) {
                method.instructions.insertBefore(first, charge(steps));
                first = null;
                steps = 0;
            }
        }
    }

    /** The places that can be reached other than from the instruction before. */
    private static Set<LabelNode> entries(MethodNode method) {
        Set<LabelNode> entries = new HashSet<>();
        method.tryCatchBlocks.forEach(block -> entries.add(block.handler));
        for (AbstractInsnNode instruction : method.instructions) {
            if (instruction instanceof JumpInsnNode jump) {
                entries.add(jump.label);
            } else if (instruction instanceof TableSwitchInsnNode table) {
                entries.add(table.dflt);
                entries.addAll(table.labels);
            } else if (instruction instanceof LookupSwitchInsnNode lookup) {
                entries.add(lookup.dflt);
                entries.addAll(lookup.labels);
            }
        }
        return entries;
    }

    /** Inserts the charge for what an instruction makes, if anything, and returns its fixed extra cost. */
    private static int chargeForResult(MethodNode method, AbstractInsnNode instruction) {
        int opcode = instruction.getOpcode();
        boolean concatenation =
                instruction instanceof InvokeDynamicInsnNode site && site.desc.endsWith(")Ljava/lang/String;");
        if (opcode == Opcodes.MULTIANEWARRAY) {
            method.instructions.insert(instruction, Pricing.ofResult("madeNested"));
        } else if (opcode == Opcodes.NEWARRAY || opcode == Opcodes.ANEWARRAY || concatenation) {
            method.instructions.insert(instruction, Pricing.ofResult("made"));
        }
        return concatenation ? CONCATENATION_STEPS : 0;
    }
}
