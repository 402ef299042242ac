package frontier.engine.intake.guard;

import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Asks the policy about each use of a field, method or class, and bars it, or prices it and makes it repeatable. */
record PlatformUses(Policy policy, Substitutions substitutions) implements Rule {
    @Override
    public void apply(ClassNode type) {
        if (type.superName != null) {
            type.superName = Substitutions.standIn(type.superName);
        }
        boolean copes = copesWithAbsentClasses(type);
        for (MethodNode method : type.methods) {
            int firstFree = method.maxLocals;
            for (AbstractInsnNode instruction : method.instructions.toArray()) {
                Use use = useBy(instruction);
                if (use instanceof Use.Barred barred) {
                    String named = classOf(instruction);
                    Use.Barred refusal =
                            copes && policy.hierarchy().lineage(named).isEmpty() ? Use.Barred.absent(named) : barred;
                    method.instructions.insertBefore(PaddedAllocations.before(instruction), refusal.stop());
                } else if (instruction instanceof TypeInsnNode allocation && allocation.getOpcode() == Opcodes.NEW) {
                    allocation.desc = Substitutions.standIn(allocation.desc);
                } else if (use instanceof Use.Allowed allowed && instruction instanceof MethodInsnNode call) {
                    Pricing.add(method, firstFree, call, allowed.prices());
                    substitutions.apply(method, firstFree, call, allowed.declared());
                } else if (instruction instanceof InvokeDynamicInsnNode site
                        && site.bsm.getOwner().equals(Bootstraps.RECORDS)) {
                    Pricing.addForRecord(method, firstFree, site);
                }
            }
        }
    }

    private static boolean copesWithAbsentClasses(ClassNode type) {
        return type.methods.stream()
                .flatMap(method -> method.tryCatchBlocks.stream())
                .anyMatch(block -> "java/lang/NoClassDefFoundError".equals(block.type)
                        || "java/lang/LinkageError".equals(block.type));
    }

    /** The class that a barred instruction names. */
    private static String classOf(AbstractInsnNode barred) {
        if (barred instanceof MethodInsnNode call) {
            return call.owner;
        }
        return barred instanceof FieldInsnNode field ? field.owner : ((TypeInsnNode) barred).desc;
    }

    private Use useBy(AbstractInsnNode instruction) {
        if (instruction instanceof MethodInsnNode call && !Code.isInserted(call)) {
            return policy.of(Member.of(call));
        }
        if (instruction instanceof FieldInsnNode field) {
            return policy.of(new Member(field.owner, field.name, field.desc));
        }
        if (instruction instanceof TypeInsnNode allocation && allocation.getOpcode() == Opcodes.NEW) {
            return policy.ofNew(allocation.desc).map(Use.class::cast).orElseGet(Use.Own::new);
        }
        return new Use.Own();
    }
}
