package frontier.engine.intake.guard;

import frontier.runner.meter.KeyPrices;
import frontier.runner.meter.Prices;
import java.util.List;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Inserts the charges that the allow-list's prices call for. The runner works them out at run time. */
final class Pricing {
    private static final int FLAT_STEPS = 10;
    private static final String TWO_OBJECTS = "(Ljava/lang/Object;Ljava/lang/Object;)";

    private Pricing() {}

    /** Charges for one call to the platform, at the first of some prices that fits it. */
    static void add(MethodNode method, int firstFree, MethodInsnNode call, List<String> prices) {
        Price price = prices.stream()
                .flatMap(text -> Price.of(text, call).stream())
                .findFirst()
                .orElse(Price.NONE);
        InsnList before = StepCounting.charge(FLAT_STEPS + price.steps());
        if (!price.charges().isEmpty()) {
            Spill spill = new Spill(method, firstFree, Code.operands(call));
            before.add(spill.store());
            for (Price.Charge charge : price.charges()) {
                InsnList code = new InsnList();
                // The result is on top of the stack, so it can only be a charge's first operand.
                charge.operands()
                        .forEach(index ->
                                code.add(index == Price.RESULT ? new InsnNode(Opcodes.DUP) : spill.load(index)));
                code.add(Code.call(charge.method()));
                if (charge.needsResult()) {
                    method.instructions.insert(call, code);
                } else {
                    before.add(code);
                }
            }
            before.add(spill.restore());
        }
        method.instructions.insertBefore(call, before);
    }

    /** Charges for the components that a record's generated {@code hashCode} or {@code equals} hands to the JDK. */
    static void addForRecord(MethodNode method, int firstFree, InvokeDynamicInsnNode site) {
        List<Type> operands = List.of(Type.getArgumentTypes(site.desc));
        boolean equals = site.name.equals("equals") && operands.size() == 2;
        if (!equals && !(site.name.equals("hashCode") && operands.size() == 1)) {
            return;
        }
        Spill spill = new Spill(method, firstFree, operands);
        InsnList code = spill.store();
        for (Object argument : site.bsmArgs) {
            if (argument instanceof Handle field
                    && field.getTag() == Opcodes.H_GETFIELD
                    && field.getDesc().startsWith("L")) {
                code.add(Code.of(spill.load(0), read(field)));
                code.add(
                        equals
                                ? Code.of(
                                        spill.load(0),
                                        spill.load(1),
                                        Code.call(KeyPrices.class, "counterpart", TWO_OBJECTS + "Ljava/lang/Object;"),
                                        new TypeInsnNode(Opcodes.CHECKCAST, field.getOwner()),
                                        read(field),
                                        Code.call(KeyPrices.class, "equal", TWO_OBJECTS + "V"))
                                : Code.of(Code.call(KeyPrices.class, "hash", Code.TAKES_OBJECT)));
            }
        }
        code.add(spill.restore());
        method.instructions.insertBefore(site, code);
    }

    private static FieldInsnNode read(Handle field) {
        return new FieldInsnNode(Opcodes.GETFIELD, field.getOwner(), field.getName(), field.getDesc());
    }

    /** Hands the object on top of the stack to a method of {@link Prices}, and leaves it there. */
    static InsnList ofResult(String price) {
        return Code.of(new InsnNode(Opcodes.DUP), Code.call(Prices.class, price, Code.TAKES_OBJECT));
    }
}
