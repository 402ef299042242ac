package frontier.engine.intake.guard;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LabelNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.LineNumberNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/**
 * Allows only the dynamic call sites that javac writes. A method reference to anything but the submission's own code is
 * sent through a new method that makes an ordinary call, which the later rules then treat like any other.
 */
record Bootstraps(Policy policy) implements Rule {
    static final String RECORDS = "java/lang/runtime/ObjectMethods";

    private static final String LAMBDAS = "java/lang/invoke/LambdaMetafactory";
    private static final Set<String> ALLOWED = Set.of(LAMBDAS, "java/lang/invoke/StringConcatFactory", RECORDS);
    private static final Use.Barred HAND_MADE =
            Use.Barred.forbidden("A method handle or dynamic constant", "Compile your sources with javac.");

    @Override
    public void apply(ClassNode type) {
        for (MethodNode method : List.copyOf(type.methods)) {
            int line = 0;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Optional<Use.Barred> barred = Optional.empty();
                if (instruction instanceof LineNumberNode number) {
                    line = number.line;
                } else if (instruction instanceof LdcInsnNode load && isDynamic(load.cst)) {
                    barred = Optional.of(HAND_MADE);
                } else if (instruction instanceof InvokeDynamicInsnNode site) {
                    barred = check(site);
                    if (barred.isEmpty()) {
                        bridgeAll(type, site, line);
                    }
                }
                barred.ifPresent(use -> method.instructions.insertBefore(instruction, use.stop()));
            }
        }
    }

    private static boolean isDynamic(Object constant) {
        return constant instanceof Handle || constant instanceof ConstantDynamic;
    }

    private Optional<Use.Barred> check(InvokeDynamicInsnNode site) {
        if (site.bsm.getOwner().equals("java/lang/runtime/SwitchBootstraps")) {
            return Optional.of(Use.Barred.newerJava("pattern matching or \"case null\" in a switch"));
        }
        boolean usual = ALLOWED.contains(site.bsm.getOwner())
                && site.bsm.getTag() == Opcodes.H_INVOKESTATIC
                && Arrays.stream(site.bsmArgs).allMatch(argument -> isUsual(site, argument));
        return usual ? Optional.empty() : Optional.of(HAND_MADE);
    }

    private boolean isUsual(InvokeDynamicInsnNode site, Object argument) {
        if (argument instanceof Handle handle) {
            boolean bridgeable =
                    handle.getTag() >= Opcodes.H_INVOKEVIRTUAL && handle.getTag() != Opcodes.H_INVOKESPECIAL;
            return bridgeable || policy.of(Member.of(handle)) instanceof Use.Own;
        }
        // A lambda's extra interfaces could bring in default methods that no rule has seen.
        if (argument instanceof Type marker
                && marker.getSort() == Type.OBJECT
                && site.bsm.getOwner().equals(LAMBDAS)) {
            return policy.hierarchy().lineage(marker.getInternalName()).stream()
                    .allMatch(type -> type.methods.isEmpty() || type.name.equals(Hierarchy.OBJECT));
        }
        return !(argument instanceof ConstantDynamic);
    }

    private void bridgeAll(ClassNode type, InvokeDynamicInsnNode site, int line) {
        // ASM shares one array among the sites that share a bootstrap entry.
        site.bsmArgs = Arrays.stream(site.bsmArgs)
                .map(argument -> argument instanceof Handle handle && !(policy.of(Member.of(handle)) instanceof Use.Own)
                        ? bridge(type, site, handle, line)
                        : argument)
                .toArray();
    }

    private static Handle bridge(ClassNode type, InvokeDynamicInsnNode site, Handle target, int line) {
        boolean constructor = target.getTag() == Opcodes.H_NEWINVOKESPECIAL;
        int opcode = switch (target.getTag()) {
            case Opcodes.H_INVOKESTATIC -> Opcodes.INVOKESTATIC;
            case Opcodes.H_INVOKEVIRTUAL -> Opcodes.INVOKEVIRTUAL;
            case Opcodes.H_INVOKEINTERFACE -> Opcodes.INVOKEINTERFACE;
            default -> Opcodes.INVOKESPECIAL;
        };
        MethodInsnNode call =
                new MethodInsnNode(opcode, target.getOwner(), target.getName(), target.getDesc(), target.isInterface());
        List<Type> parameters = Code.operands(call);
        Type[] captured = Type.getArgumentTypes(site.desc);
        if (Code.hasReceiver(call) && captured.length > 0 && site.bsm.getOwner().equals(LAMBDAS)) {
            // What a static method captures must have exactly the type of its parameter.
            parameters.set(0, captured[0]);
        }
        Type result = constructor ? Type.getObjectType(target.getOwner()) : Type.getReturnType(target.getDesc());
        MethodNode bridge = new MethodNode(
                Opcodes.ACC_PRIVATE | Opcodes.ACC_STATIC | Opcodes.ACC_SYNTHETIC,
                "methodReference$" + type.methods.size(),
                Type.getMethodDescriptor(result, parameters.toArray(Type[]::new)),
                null,
                null);
        LabelNode start = new LabelNode();
        bridge.instructions.add(Code.of(start, new LineNumberNode(line, start)));
        if (constructor) {
            bridge.instructions.add(
                    Code.of(new TypeInsnNode(Opcodes.NEW, target.getOwner()), new InsnNode(Opcodes.DUP)));
        }
        bridge.instructions.add(new Spill(bridge, 0, parameters).restore());
        bridge.instructions.add(Code.of(call, new InsnNode(result.getOpcode(Opcodes.IRETURN))));
        bridge.maxStack = bridge.maxLocals + 2;
        type.methods.add(bridge);
        return new Handle(Opcodes.H_INVOKESTATIC, type.name, bridge.name, bridge.desc, Hierarchy.isInterface(type));
    }
}
