package frontier.engine.intake.guard;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/** Finds which class a member really belongs to, across a submission and the platform. */
final class Hierarchy {
    static final String OBJECT = "java/lang/Object";

    /** No real class comes near this. It bounds the work that a made-up one can cause. */
    private static final int MOST_SUPERTYPES = 200;

    private final Platform platform;
    private final Map<String, ClassNode> own;
    private final Map<String, List<ClassNode>> lineages = new HashMap<>();

    Hierarchy(Platform platform, Map<String, ClassNode> own) {
        this.platform = platform;
        this.own = own;
    }

    boolean isOwn(String type) {
        return own.containsKey(type);
    }

    Optional<ClassNode> find(String type) {
        return Optional.ofNullable(own.get(type)).or(() -> platform.find(type));
    }

    /** A type, then its superclasses in order, then all their interfaces. Those that do not exist are left out. */
    List<ClassNode> lineage(String type) {
        return lineages.computeIfAbsent(type.startsWith("[") ? OBJECT : type, this::trace);
    }

    private List<ClassNode> trace(String type) {
        List<ClassNode> lineage = new ArrayList<>();
        for (String next = type; next != null && add(next, lineage); ) {
            next = lineage.get(lineage.size() - 1).superName;
        }
        for (int i = 0; i < lineage.size(); i++) {
            lineage.get(i).interfaces.forEach(name -> add(name, lineage));
        }
        return lineage;
    }

    private boolean add(String type, List<ClassNode> lineage) {
        if (lineage.size() > MOST_SUPERTYPES) {
            throw new IllegalArgumentException("Too many supertypes");
        }
        return find(type)
                .filter(node -> !lineage.contains(node))
                .map(lineage::add)
                .orElse(false);
    }

    /**
     * The declarations that a reference could reach: the nearest in a superclass or, failing that, all those in
     * interfaces. javac names the class that a call is made through, so an inherited JDK method looks like the
     * student's own until it is resolved.
     */
    List<Member> resolve(Member reference) {
        List<Member> found = new ArrayList<>();
        List<ClassNode> lineage = lineage(reference.owner());
        for (ClassNode type : reference.name().equals(Member.CONSTRUCTOR)
                ? lineage.stream().limit(1).toList()
                : lineage) {
            if (declares(type, reference)) {
                found.add(reference.in(type.name));
                boolean named = type.name.equals(reference.owner());
                // The JVM looks for a field in interfaces first, so for one every declaration is a candidate.
                if (named || (reference.isMethod() && !isInterface(type))) {
                    break;
                }
            }
        }
        return found;
    }

    private static boolean declares(ClassNode type, Member member) {
        if (!member.isMethod()) {
            return type.fields.stream()
                    .anyMatch(field -> field.name.equals(member.name()) && field.desc.equals(member.descriptor()));
        }
        // MethodHandle.invoke and its like accept any descriptor.
        int polymorphic = Opcodes.ACC_NATIVE | Opcodes.ACC_VARARGS;
        boolean anyDescriptor = type.name.startsWith("java/lang/invoke/");
        return type.methods.stream()
                .anyMatch(method -> method.name.equals(member.name())
                        && (method.desc.equals(member.descriptor())
                                || (anyDescriptor && (method.access & polymorphic) == polymorphic)));
    }

    static boolean isInterface(ClassNode type) {
        return (type.access & Opcodes.ACC_INTERFACE) != 0;
    }
}
