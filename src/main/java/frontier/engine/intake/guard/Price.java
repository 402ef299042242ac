package frontier.engine.intake.guard;

import frontier.runner.meter.KeyPrices;
import frontier.runner.meter.Prices;
import frontier.runner.meter.Waits;
import java.lang.reflect.Method;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;
import org.objectweb.asm.Type;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A price from the allow-list, as it applies to one call.
 *
 * @param steps its fixed part
 */
record Price(int steps, List<Charge> charges) {
    static final Price NONE = new Price(0, List.of());

    /** Stands for the call's result among the operands of a charge. */
    static final int RESULT = -1;

    private static final Type OBJECT = Type.getType(Object.class);

    /** By name and descriptor. */
    private static final Map<String, Method> METHODS = Stream.of(Prices.class, KeyPrices.class, Waits.class)
            .flatMap(holder -> Stream.of(holder.getMethods()))
            .filter(method -> method.getDeclaringClass() != Object.class)
            .collect(Collectors.toMap(method -> method.getName() + Type.getMethodDescriptor(method), method -> method));

    /** A method of the meter, and what it is given: indexes into {@link Code#operands}, or {@link #RESULT}. */
    record Charge(Method method, List<Integer> operands) {
        boolean needsResult() {
            return operands.contains(RESULT);
        }
    }

    /** Reads a price such as {@code 300} or {@code made(result)+size(this)}, unless it does not fit the call. */
    static Optional<Price> of(String text, MethodInsnNode call) {
        if (StringUtils.isNumeric(text)) {
            return Optional.of(new Price(Integer.parseInt(text), List.of()));
        }
        List<Charge> charges = new ArrayList<>();
        for (String term : StringUtils.split(text, '+')) {
            for (List<Integer> operands : operands(StringUtils.substringBetween(term, "(", ")"), call)) {
                Optional<Method> method = method(StringUtils.substringBefore(term, "("), operands, call);
                if (method.isEmpty()) {
                    return Optional.empty();
                }
                charges.add(new Charge(method.get(), operands));
            }
        }
        return Optional.of(new Price(0, charges));
    }

    /** The operands of each charge that a term makes. One that the call does not have is beyond the last. */
    private static List<List<Integer>> operands(String names, MethodInsnNode call) {
        List<Type> types = Code.operands(call);
        int receivers = Code.hasReceiver(call) ? 1 : 0;
        if (names.equals("each") || names.equals("arguments")) {
            return IntStream.range(names.equals("each") ? 0 : receivers, types.size())
                    .filter(index -> Code.isReference(types.get(index)))
                    .mapToObj(List::of)
                    .toList();
        }
        return List.of(Stream.of(StringUtils.split(names, ','))
                .map(name -> switch (name) {
                    case "result" -> RESULT;
                    case "this" -> receivers == 1 ? 0 : types.size();
                    default -> Integer.parseInt(name) - 1 + receivers;
                })
                .toList());
    }

    private static Optional<Method> method(String name, List<Integer> operands, MethodInsnNode call) {
        List<Type> types = Code.operands(call);
        if (operands.stream().anyMatch(index -> index >= types.size())) {
            return Optional.empty();
        }
        Type[] parameters = operands.stream()
                .map(index -> index == RESULT ? Type.getReturnType(call.desc) : types.get(index))
                .map(type -> Code.isReference(type) ? OBJECT : type)
                .toArray(Type[]::new);
        return Optional.ofNullable(METHODS.get(name + Type.getMethodDescriptor(Type.VOID_TYPE, parameters)));
    }
}
