package frontier.engine.intake.guard;

import frontier.runner.meter.Prices;
import java.util.List;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;

/** Inserts the charges that the allow-list's prices call for. {@link Prices} works them out at run time. */
final class Pricing {
    private static final int FLAT_STEPS = 10;

    private Pricing() {}

    /** Charges for one call to the platform. */
    static void add(MethodNode method, int firstFree, MethodInsnNode call, String price) {
        boolean fixed = StringUtils.isNumeric(price);
        InsnList before = StepCounting.charge(FLAT_STEPS + (fixed ? Integer.parseInt(price) : 0));
        List<Type> operands = Code.operands(call);
        int receivers = Code.hasReceiver(call) ? 1 : 0;
        switch (fixed ? "" : price) {
            case "" -> {}
            case "size", "sort" -> before.add(inspect(method, firstFree, operands, operands.size(), price));
            case "scan", "walk", "shift" -> before.add(inspect(method, firstFree, operands, receivers, price));
            case "arguments" ->
                before.add(inspect(
                        method, firstFree, operands.subList(receivers, operands.size()), operands.size(), "size"));
            case "copied" -> before.add(Code.of(new InsnNode(Opcodes.DUP), Code.call(Prices.class, price, "(I)V")));
            case "made" -> {
                if (isReference(Type.getReturnType(call.desc))) {
                    method.instructions.insert(call, ofResult(price));
                }
            }
            default -> throw new IllegalStateException("allowed.txt has an unknown price " + price);
        }
        method.instructions.insertBefore(call, before);
    }

    /** Hands the object on top of the stack to a method of {@link Prices}, and leaves it there. */
    static InsnList ofResult(String price) {
        return Code.of(new InsnNode(Opcodes.DUP), Code.call(Prices.class, price, Code.TAKES_OBJECT));
    }

    /** Does the same with each object among the first {@code count} of the topmost operands. */
    private static InsnList inspect(MethodNode method, int firstFree, List<Type> operands, int count, String price) {
        Spill spill = new Spill(method, firstFree, operands);
        InsnList code = spill.store();
        for (int i = 0; i < Math.min(count, operands.size()); i++) {
            if (isReference(operands.get(i))) {
                code.add(Code.of(spill.load(i), Code.call(Prices.class, price, Code.TAKES_OBJECT)));
            }
        }
        code.add(spill.restore());
        return code;
    }

    private static boolean isReference(Type type) {
        return type.getSort() == Type.OBJECT || type.getSort() == Type.ARRAY;
    }
}
