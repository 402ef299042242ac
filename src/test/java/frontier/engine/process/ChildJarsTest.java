package frontier.engine.process;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.Remapper;

/** The jars that the build cuts by allow-list. Students can read every class in them. */
class ChildJarsTest {

    private static Map<String, byte[]> classesOf(String jar) {
        return new Unpacker(path -> path.startsWith("frontier/") && path.endsWith(".class"))
                .zip(jar, ChildJvms.embedded(jar));
    }

    /** A reference needs the types in {@code engine.extension}, so none can be in a jar that passes these two tests. */
    @ParameterizedTest
    @ValueSource(strings = {"api.jar", "runner.jar", "compiler.jar", "checker.jar"})
    void holdsEveryClassThatItsClassesName(String jar) {
        Map<String, byte[]> classes = classesOf(jar);
        Set<String> named = new TreeSet<>();
        classes.values()
                .forEach(bytes -> new ClassReader(bytes)
                        .accept(
                                new ClassRemapper(new ClassWriter(0), new Remapper(Opcodes.ASM9) {
                                    @Override
                                    public String map(String name) {
                                        if (name.startsWith("frontier/")) {
                                            named.add(name + ".class");
                                        }
                                        return name;
                                    }
                                }),
                                0));
        assertThat(named).isNotEmpty().isSubsetOf(classes.keySet());
    }

    @ParameterizedTest
    @ValueSource(strings = {"api.jar", "runner.jar", "compiler.jar", "checker.jar"})
    void holdsNoReferenceAndNothingThatSolvesADomain(String jar) {
        assertThat(classesOf(jar).keySet())
                .isNotEmpty()
                .noneMatch(path -> path.matches("frontier/(engine/(extension|reference|verify)|catalog/domains)/.*"))
                .noneMatch(path -> path.matches("frontier/catalog/tasks/route/[^/]*"));
    }
}
