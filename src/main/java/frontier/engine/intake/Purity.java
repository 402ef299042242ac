package frontier.engine.intake;

import static org.objectweb.asm.Opcodes.AASTORE;
import static org.objectweb.asm.Opcodes.BASTORE;
import static org.objectweb.asm.Opcodes.CASTORE;
import static org.objectweb.asm.Opcodes.DASTORE;
import static org.objectweb.asm.Opcodes.FASTORE;
import static org.objectweb.asm.Opcodes.GETSTATIC;
import static org.objectweb.asm.Opcodes.IASTORE;
import static org.objectweb.asm.Opcodes.INVOKEDYNAMIC;
import static org.objectweb.asm.Opcodes.INVOKEINTERFACE;
import static org.objectweb.asm.Opcodes.INVOKESPECIAL;
import static org.objectweb.asm.Opcodes.INVOKESTATIC;
import static org.objectweb.asm.Opcodes.INVOKEVIRTUAL;
import static org.objectweb.asm.Opcodes.JSR;
import static org.objectweb.asm.Opcodes.LASTORE;
import static org.objectweb.asm.Opcodes.LDC;
import static org.objectweb.asm.Opcodes.NEW;
import static org.objectweb.asm.Opcodes.PUTFIELD;
import static org.objectweb.asm.Opcodes.PUTSTATIC;
import static org.objectweb.asm.Opcodes.SASTORE;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.AbstractInsnNode;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.tree.FieldInsnNode;
import org.objectweb.asm.tree.InvokeDynamicInsnNode;
import org.objectweb.asm.tree.LdcInsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;
import org.objectweb.asm.tree.analysis.Analyzer;
import org.objectweb.asm.tree.analysis.AnalyzerException;
import org.objectweb.asm.tree.analysis.BasicValue;
import org.objectweb.asm.tree.analysis.Frame;

/**
 * Proves that a method leaves nothing behind, so that no call of it can affect another. It may write only to objects that the
 * writing method has just made, and call only what is proven in turn or listed here. Whatever else it does counts against it.
 */
final class Purity {
    /** Of the code outside a submission, what changes nothing and calls nothing back. The meter's count cannot be read from here. */
    private static final Pattern HARMLESS = Pattern.compile(String.join(
            "|",
            "java/lang/(Strict)?Math\\.(?!random).*",
            "java/lang/(Integer|Long|Short|Byte|Double|Float|Boolean|Character)\\.\\w+\\([ZBCSIJFD]*\\).*",
            "java/lang/(Object|Record)\\.<init>.*",
            "java/util/List\\.(get|size|isEmpty|iterator)\\(.*",
            "frontier/api/(Cell|Point)\\.(<init>|x|y|equals|hashCode)\\(.*",
            "frontier/api/Board\\.(rows|columns|tile)\\(.*",
            "frontier/runner/meter/(Meter\\.(charge|enter|leave)|Prices\\.(made|madeNested|walk))\\(.*"));

    /** These change their object. */
    private static final Pattern HARMLESS_IF_NEW = Pattern.compile("java/util/Iterator\\.(hasNext|next)\\(\\).*");

    /** A class with any other outside supertype might be a list or a board, or inherit code that is not seen here. */
    private static final Pattern PLAIN_SUPERTYPE = Pattern.compile(
            "java/lang/(Object|Record|Enum|Comparable|Cloneable)|java/util/Comparator|java/io/Serializable|frontier/api/\\w*Heuristic");

    private static final int MOST_BYTES = 200_000;

    /** What ASM's analysis holds: for each instruction, the variables, the stack and the handlers. */
    private static final long MOST_CELLS = 500_000;

    /** Values merged and characters of names compared. Either can grow with the square of a class's size, or faster. */
    private static final long MOST_WORK = 50_000_000;

    private record Code(ClassNode owner, MethodNode method) {}

    private final Map<String, ClassNode> classes = new HashMap<>();
    private final Set<String> namesOfLambdas = new HashSet<>();
    private final Set<MethodNode> met = new HashSet<>();
    private final Deque<Code> pending = new ArrayDeque<>();
    private final Set<ClassNode> initialised = new HashSet<>();
    private long cells;
    private long work;
    private int classesAndMethods;

    private Purity(List<byte[]> files) {
        for (byte[] file : files) {
            ClassNode type = new ClassNode();
            new ClassReader(file).accept(type, ClassReader.SKIP_DEBUG | ClassReader.SKIP_FRAMES);
            classes.put(type.name, type);
            classesAndMethods += 1 + type.methods.size();
            type.methods.forEach(method -> method.instructions.forEach(instruction -> {
                if (instruction instanceof InvokeDynamicInsnNode site) {
                    namesOfLambdas.add(site.name);
                }
            }));
        }
    }

    /**
     * Whether a method is proven, for an object of the class {@code entry}.
     *
     * @param files all the classes that the object can come to use, as the guard has rewritten them
     */
    static boolean holds(List<byte[]> files, String entry, Method method) {
        return files.stream().mapToLong(file -> file.length).sum() <= MOST_BYTES
                && new Purity(files)
                        .proves(new MethodInsnNode(
                                INVOKEVIRTUAL,
                                entry.replace('.', '/'),
                                method.getName(),
                                Type.getMethodDescriptor(method)));
    }

    private boolean proves(MethodInsnNode first) {
        initialised.addAll(superclasses(first.owner));
        boolean holds = classes.values().stream()
                        .flatMap(Purity::supertypes)
                        .allMatch(name -> classes.containsKey(name)
                                || PLAIN_SUPERTYPE.matcher(name).matches())
                && follows(first);
        while (holds && !pending.isEmpty()) {
            holds = changesNothing(pending.remove());
        }
        return holds;
    }

    private boolean changesNothing(Code code) {
        MethodNode method = code.method;
        cells +=
                (long) method.instructions.size() * (method.maxLocals + method.maxStack + method.tryCatchBlocks.size());
        // ASM's work on subroutines cannot be counted.
        if (cells > MOST_CELLS || Stream.of(method.instructions.toArray()).anyMatch(one -> one.getOpcode() == JSR)) {
            return false;
        }
        try {
            Frame<BasicValue>[] frames =
                    new Analyzer<>(new NewObjects(method, () -> spend(1))).analyze(code.owner.name, method);
            for (int i = 0; i < frames.length; i++) {
                if (frames[i] != null && !changesNothing(method.instructions.get(i), frames[i])) {
                    return false;
                }
            }
            return true;
        } catch (AnalyzerException | RuntimeException | AssertionError unverifiableOrTooLong) {
            return false;
        }
    }

    private boolean changesNothing(AbstractInsnNode instruction, Frame<BasicValue> before) {
        return switch (instruction.getOpcode()) {
            case PUTSTATIC, INVOKEDYNAMIC -> false;
            case PUTFIELD -> NewObjects.isNew(before, 1);
            case IASTORE, LASTORE, FASTORE, DASTORE, AASTORE, BASTORE, CASTORE, SASTORE -> NewObjects.isNew(before, 2);
            case LDC ->
                ((LdcInsnNode) instruction).cst instanceof Number || ((LdcInsnNode) instruction).cst instanceof String;
            case NEW -> startsNoInitialiser(((TypeInsnNode) instruction).desc);
            case GETSTATIC ->
                classes.containsKey(((FieldInsnNode) instruction).owner)
                        && startsNoInitialiser(((FieldInsnNode) instruction).owner);
            case INVOKEVIRTUAL, INVOKESPECIAL, INVOKESTATIC, INVOKEINTERFACE -> {
                MethodInsnNode call = (MethodInsnNode) instruction;
                spend((long) classesAndMethods * (call.name.length() + call.desc.length()));
                yield follows(call) && (!matches(HARMLESS_IF_NEW, call) || NewObjects.isNew(before, 0));
            }
            default -> true;
        };
    }

    private void spend(long amount) {
        work += amount;
        if (work > MOST_WORK) {
            throw new IllegalStateException("The proof takes too long");
        }
    }

    /** Adds to what must be proven all that a call can reach, if that is known. */
    private boolean follows(MethodInsnNode call) {
        Code declared = superclasses(call.owner).stream()
                .flatMap(type -> named(type, call))
                .findFirst()
                .orElse(null);
        boolean known = classes.containsKey(call.owner)
                ? declared != null && !call.itf
                : matches(HARMLESS, call) || matches(HARMLESS_IF_NEW, call);
        boolean fixed = call.getOpcode() == INVOKESTATIC || call.name.equals("<init>");
        (fixed ? Stream.ofNullable(declared) : classes.values().stream().flatMap(type -> named(type, call)))
                .filter(code -> met.add(code.method))
                .forEach(pending::add);
        return known && (fixed ? startsNoInitialiser(call.owner) : !namesOfLambdas.contains(call.name));
    }

    private static boolean matches(Pattern calls, MethodInsnNode call) {
        return calls.matcher(call.owner + "." + call.name + call.desc).matches();
    }

    private static Stream<Code> named(ClassNode type, MethodInsnNode call) {
        return type.methods.stream()
                .filter(method -> method.name.equals(call.name) && method.desc.equals(call.desc))
                .map(method -> new Code(type, method));
    }

    /** A static initialiser runs at its class's first use, which may be in any call. */
    private boolean startsNoInitialiser(String name) {
        Set<ClassNode> lineage = new HashSet<>();
        for (Deque<String> left = new ArrayDeque<>(List.of(name)); !left.isEmpty(); ) {
            ClassNode type = classes.get(left.remove());
            if (type != null && lineage.add(type)) {
                supertypes(type).forEach(left::add);
            }
        }
        lineage.removeAll(initialised);
        return lineage.stream()
                .flatMap(type -> type.methods.stream())
                .noneMatch(method -> method.name.equals("<clinit>"));
    }

    /** A class and those that it extends, as far as they are the submission's. */
    private Set<ClassNode> superclasses(String name) {
        Set<ClassNode> chain = new LinkedHashSet<>();
        ClassNode type = classes.get(name);
        while (type != null && chain.add(type)) {
            type = classes.get(type.superName);
        }
        return chain;
    }

    private static Stream<String> supertypes(ClassNode type) {
        return Stream.concat(Stream.ofNullable(type.superName), type.interfaces.stream());
    }
}
