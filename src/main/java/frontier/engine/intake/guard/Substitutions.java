package frontier.engine.intake.guard;

import frontier.runner.meter.ClassLookups;
import frontier.runner.meter.Determinism;
import frontier.runner.meter.Environment;
import frontier.runner.meter.KeptSoftReference;
import frontier.runner.meter.KeptWeakReference;
import frontier.runner.meter.MeterCalendar;
import frontier.runner.meter.MeterClock;
import frontier.runner.meter.MeterLogRecord;
import frontier.runner.meter.MeteredLoops;
import frontier.runner.meter.OrderedCollections;
import frontier.runner.meter.PlainLogger;
import frontier.runner.meter.PlainSystemLogger;
import frontier.runner.meter.RepeatableWorld;
import frontier.runner.meter.Replaces;
import frontier.runner.meter.Resources;
import java.lang.reflect.Method;
import java.time.Clock;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.InsnList;
import org.objectweb.asm.tree.InsnNode;
import org.objectweb.asm.tree.MethodInsnNode;
import org.objectweb.asm.tree.MethodNode;
import org.objectweb.asm.tree.TypeInsnNode;

/** Redirects calls whose results would vary between runs, or escape the meter, to the methods marked {@link Replaces}. */
final class Substitutions {
    static final List<Class<?>> HOLDERS = List.of(
            RepeatableWorld.class,
            MeterClock.class,
            Environment.class,
            Resources.class,
            ClassLookups.class,
            OrderedCollections.class,
            MeteredLoops.class,
            PlainLogger.class,
            PlainSystemLogger.class);

    /** Each is made, or extended, in place of its superclass, and has all the constructors of that. */
    static final List<Class<?>> STAND_INS =
            List.of(KeptWeakReference.class, KeptSoftReference.class, MeterCalendar.class, MeterLogRecord.class);

    /** The methods of {@code Math} whose last bits may depend on the processor. Those of {@code StrictMath} do not. */
    private static final Set<String> INEXACT = Set.of(
            "sin cos tan asin acos atan atan2 sinh cosh tanh exp expm1 log log10 log1p pow cbrt hypot".split(" "));

    /** Classes whose plain constructor takes a seed or the time by itself, and what is to hand it that instead. */
    private static final Map<String, Supplier<MethodInsnNode>> GIVEN_A_LONG = Map.of(
            "java/util/Random", () -> Code.call(Determinism.class, "seed", "()J"),
            "java/util/SplittableRandom", () -> Code.call(Determinism.class, "seed", "()J"),
            "java/util/Date", () -> Code.call(MeterClock.class, "currentTimeMillis", "()J"));

    private static final Type OBJECT = Type.getType(Object.class);
    private static final Type OBJECTS = Type.getType(Object[].class);

    /** By the replaced method, whose descriptor here has its receiver among the parameters. */
    private final Map<Member, Method> replacements = new HashMap<>();

    Substitutions() {
        for (Class<?> holder : HOLDERS) {
            for (Method method : holder.getMethods()) {
                Replaces replaces = method.getAnnotation(Replaces.class);
                if (replaces != null) {
                    String name = replaces.name().isEmpty() ? method.getName() : replaces.name();
                    replacements.put(
                            new Member(Type.getInternalName(replaces.value()), name, Type.getMethodDescriptor(method)),
                            method);
                }
            }
        }
    }

    /** The class to make or extend where a submission names the given one. */
    static String standIn(String type) {
        return STAND_INS.stream()
                .filter(standIn -> Type.getInternalName(standIn.getSuperclass()).equals(type))
                .map(Type::getInternalName)
                .findFirst()
                .orElse(type);
    }

    void apply(MethodNode method, int firstFree, MethodInsnNode call, Member declared) {
        if (call.name.equals(Member.CONSTRUCTOR)) {
            call.owner = standIn(call.owner);
        } else if (declared.owner().equals("java/lang/Math") && INEXACT.contains(call.name)) {
            call.owner = "java/lang/StrictMath";
        } else if (declared.owner().startsWith("java/time/") && call.name.equals("now")) {
            giveClock(method, call);
        }
        Supplier<MethodInsnNode> argument = GIVEN_A_LONG.get(declared.owner());
        if (argument != null && call.name.equals(Member.CONSTRUCTOR) && call.desc.equals("()V")) {
            method.instructions.insertBefore(call, argument.get());
            call.desc = "(J)V";
            return;
        }
        List<Type> operands = Code.operands(call);
        if (Code.hasReceiver(call)) {
            operands.set(0, Type.getObjectType(declared.owner()));
        }
        Method replacement = find(declared, operands);
        if (replacement == null && operands.stream().allMatch(OBJECT::equals)) {
            replacement = find(declared, List.of(OBJECTS));
            if (replacement != null) {
                method.instructions.insertBefore(call, pack(new Spill(method, firstFree, operands), operands.size()));
            }
        }
        if (replacement != null) {
            method.instructions.set(call, Code.call(replacement));
        }
    }

    /** Turns {@code now()} and {@code now(ZoneId)} into {@code now(Clock)}. */
    private static void giveClock(MethodNode method, MethodInsnNode now) {
        Type clock = Type.getType(Clock.class);
        Type[] given = Type.getArgumentTypes(now.desc);
        if (!List.of(given).contains(clock)) {
            String factory = given.length == 0 ? "systemUTC" : "system";
            method.instructions.insertBefore(
                    now, Code.call(MeterClock.class, factory, Type.getMethodDescriptor(clock, given)));
            now.desc = Type.getMethodDescriptor(Type.getReturnType(now.desc), clock);
        }
    }

    private @Nullable Method find(Member declared, List<Type> operands) {
        Type result = Type.getReturnType(declared.descriptor());
        return replacements.get(new Member(
                declared.owner(), declared.name(), Type.getMethodDescriptor(result, operands.toArray(Type[]::new))));
    }

    private static InsnList pack(Spill spill, int count) {
        InsnList code = spill.store();
        code.add(Code.of(Code.push(count), new TypeInsnNode(Opcodes.ANEWARRAY, OBJECT.getInternalName())));
        for (int i = 0; i < count; i++) {
            code.add(Code.of(new InsnNode(Opcodes.DUP), Code.push(i), spill.load(i), new InsnNode(Opcodes.AASTORE)));
        }
        return code;
    }
}
