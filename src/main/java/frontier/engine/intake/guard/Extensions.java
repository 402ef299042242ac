package frontier.engine.intake.guard;

import frontier.runner.meter.Extension;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.VarInsnNode;

/** Makes each subclass of a complete JDK data structure an {@link Extension}, so that it is priced as that would be. */
record Extensions(Hierarchy hierarchy) implements Rule {
    private static final Map<String, String> SIZE_METHODS = Map.of(
            "java/util/Collection", "size",
            "java/util/Map", "size",
            "java/util/BitSet", "length",
            "java/math/BigInteger", "bitLength",
            "java/math/BigDecimal", "precision");

    @Override
    public void apply(ClassNode type) {
        if (type.superName == null || hierarchy.isOwn(type.superName)) {
            return;
        }
        List<ClassNode> lineage = hierarchy.lineage(type.superName);
        if (!lineage.isEmpty() && (lineage.get(0).access & Opcodes.ACC_ABSTRACT) == 0) {
            lineage.stream()
                    .flatMap(supertype -> Stream.ofNullable(SIZE_METHODS.get(supertype.name)))
                    .findFirst()
                    .ifPresent(sizeMethod -> extend(type, sizeMethod));
        }
    }

    private static void extend(ClassNode type, String sizeMethod) {
        MethodNode size = new MethodNode(
                Opcodes.ACC_PUBLIC | Opcodes.ACC_FINAL | Opcodes.ACC_SYNTHETIC, "frontier$size", "()I", null, null);
        size.instructions = Code.of(
                new VarInsnNode(Opcodes.ALOAD, 0),
                new MethodInsnNode(Opcodes.INVOKESPECIAL, type.superName, sizeMethod, "()I", false),
                new InsnNode(Opcodes.IRETURN));
        size.maxLocals = 1;
        type.methods.add(size);
        type.interfaces.add(Type.getInternalName(Extension.class));
    }
}
