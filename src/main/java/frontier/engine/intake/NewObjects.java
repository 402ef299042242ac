package frontier.engine.intake;

import java.util.List;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicInterpreter;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/** Follows through a method the objects that it has made itself. A value that is one on only some paths is not. */
final class NewObjects extends BasicInterpreter {
    private static final BasicValue MADE_HERE = new BasicValue(Type.getObjectType("made-here"));

    private final boolean constructs;
    private final Runnable onMerge;

    /** {@code onMerge} may throw, to end the analysis. */
    NewObjects(MethodNode method, Runnable onMerge) {
        super(Opcodes.ASM9);
        this.onMerge = onMerge;
        constructs = method.name.equals("<init>");
    }

    /** Whether that is so of an operand, counted from 0 at the top of the stack. */
    static boolean isNew(Frame<BasicValue> frame, int depth) {
        return MADE_HERE.equals(frame.getStack(frame.getStackSize() - 1 - depth));
    }

    @Override
    public BasicValue newParameterValue(boolean isInstanceMethod, int local, Type type) {
        return constructs && isInstanceMethod && local == 0 ? MADE_HERE : newValue(type);
    }

    @Override
    public BasicValue newOperation(AbstractInsnNode instruction) throws AnalyzerException {
        return instruction.getOpcode() == NEW ? MADE_HERE : super.newOperation(instruction);
    }

    @Override
    public BasicValue unaryOperation(AbstractInsnNode instruction, BasicValue value) throws AnalyzerException {
        return instruction.getOpcode() == NEWARRAY || instruction.getOpcode() == ANEWARRAY
                ? MADE_HERE
                : super.unaryOperation(instruction, value);
    }

    @Override
    public BasicValue merge(BasicValue one, BasicValue other) {
        onMerge.run();
        return super.merge(one, other);
    }

    /** {@link Purity} admits no list that is a submission's own, and so might hand out an old iterator. */
    @Override
    public BasicValue naryOperation(AbstractInsnNode instruction, List<? extends BasicValue> values)
            throws AnalyzerException {
        return instruction instanceof MethodInsnNode call
                        && call.owner.equals("java/util/List")
                        && call.name.equals("iterator")
                ? MADE_HERE
                : super.naryOperation(instruction, values);
    }
}
