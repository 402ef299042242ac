package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.runner.meter.MeteredLoops;
import frontier.runner.meter.OrderedCollections;
import frontier.runner.meter.PlainLogger;
import frontier.runner.meter.RepeatableWorld;
import frontier.runner.meter.Replaces;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.Type;

class AllowListTest {
    /** A replacement whose signature matched nothing would silently leave the unrepeatable original in place. */
    @Test
    void everyReplacementMatchesAnAllowedMethod() {
        AllowList list = new AllowList();
        assertThat(Stream.of(RepeatableWorld.class, OrderedCollections.class, MeteredLoops.class, PlainLogger.class)
                        .flatMap(holder -> Arrays.stream(holder.getMethods()))
                        .filter(method -> method.isAnnotationPresent(Replaces.class)))
                .isNotEmpty()
                .allSatisfy(replacement -> {
                    Replaces replaces = replacement.getAnnotation(Replaces.class);
                    String name = replaces.name().isEmpty() ? replacement.getName() : replaces.name();
                    assertThat(replaces.value().getDeclaredMethods()).anyMatch(original -> {
                        List<Class<?>> operands = new ArrayList<>(List.of(original.getParameterTypes()));
                        if (!java.lang.reflect.Modifier.isStatic(original.getModifiers())) {
                            operands.add(0, replaces.value());
                        }
                        List<Class<?>> taken = List.of(replacement.getParameterTypes());
                        return original.getName().equals(name)
                                && original.getReturnType() == replacement.getReturnType()
                                && (operands.equals(taken) || taken.equals(List.of(Object[].class)))
                                && list.allows(new Member(
                                        Type.getInternalName(replaces.value()),
                                        name,
                                        Type.getMethodDescriptor(original)));
                    });
                });
    }

    @Test
    void everyClassThatIsNamedInFullExists() {
        Platform platform = new Platform();
        assertThat(Pattern.compile("(?m)^(?:\\w+ )?(java\\.[\\w.]+) ")
                        .matcher(AllowList.text())
                        .results())
                .hasSizeGreaterThan(100)
                .allMatch(line -> platform.find(line.group(1).replace('.', '/')).isPresent());
    }
}
