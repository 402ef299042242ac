package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.runner.meter.KeyPrices;
import frontier.runner.meter.Prices;
import frontier.runner.meter.Replaces;
import frontier.runner.meter.Waits;
import java.lang.reflect.Method;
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
        assertThat(Substitutions.HOLDERS.stream()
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
    void everyStandInHasTheConstructorsOfTheClassThatItStandsFor() {
        for (Class<?> standIn : Substitutions.STAND_INS) {
            assertThat(Stream.of(standIn.getConstructors()).map(Type::getConstructorDescriptor))
                    .containsExactlyInAnyOrderElementsOf(
                            Stream.of(standIn.getSuperclass().getConstructors())
                                    .map(Type::getConstructorDescriptor)
                                    .toList());
        }
    }

    /** A misspelt price would fit no call, and so would silently charge nothing. */
    @Test
    void everyPriceNamesAMethodOfTheMeter() {
        List<String> methods = Stream.of(Prices.class, KeyPrices.class, Waits.class)
                .flatMap(holder -> Stream.of(holder.getMethods()))
                .map(Method::getName)
                .toList();
        assertThat(Pattern.compile("(?m)(?:^|\\+)(\\w+)\\(")
                        .matcher(AllowList.text())
                        .results())
                .hasSizeGreaterThan(50)
                .allMatch(term -> methods.contains(term.group(1)));
    }

    @Test
    void everyClassThatIsNamedInFullExists() {
        Platform platform = new Platform();
        assertThat(Pattern.compile("(?m)^(?:[^#\\s]+ )?(java\\.[\\w.]+) ")
                        .matcher(AllowList.text())
                        .results())
                .hasSizeGreaterThan(100)
                .allMatch(line -> platform.find(line.group(1).replace('.', '/')).isPresent());
    }
}
