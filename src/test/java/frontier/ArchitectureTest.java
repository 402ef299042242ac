package frontier;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import java.util.List;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes/frontier");

    /** Top to bottom. A package may import its own layer and those below it. */
    private static final List<List<String>> LAYERS = List.of(
            List.of("web", "cli"),
            List.of("app"),
            List.of(
                    "sso",
                    "backup",
                    "publishing",
                    "regrade",
                    "export",
                    "leaderboard",
                    "gradebook",
                    "submission",
                    "grading",
                    "recording",
                    "roster",
                    "assignment",
                    "course",
                    "account",
                    "queue",
                    "database",
                    "settings",
                    "refusal"),
            List.of("kit", "checker", "playback", "oracle"),
            List.of("verify", "pool"),
            List.of("judge"),
            List.of("problemset", "intake"),
            List.of("files", "child", "memory"),
            List.of("runner", "compiler"),
            List.of("search", "domain"),
            List.of("api"));

    private static String[] packages(List<List<String>> layers) {
        return layers.stream()
                .flatMap(List::stream)
                .map(name -> "frontier." + name + "..")
                .toArray(String[]::new);
    }

    @Test
    void everyClassIsInALayer() {
        classes().should().resideInAnyPackage(packages(LAYERS)).check(CLASSES);
    }

    @Test
    void importsPointDown() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            noClasses()
                    .that()
                    .resideInAnyPackage(packages(LAYERS.subList(layer, layer + 1)))
                    .should()
                    .dependOnClassesThat()
                    .resideInAnyPackage(packages(LAYERS.subList(0, layer)))
                    .check(CLASSES);
        }
        slices().matching("frontier.(*)..").should().beFreeOfCycles().check(CLASSES);
    }

    @Test
    void childJvmsNeedOnlyTheJdkAndJna() {
        classes()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(LAYERS.size() - 3, LAYERS.size())))
                .should()
                .onlyDependOnClassesThat()
                .resideInAnyPackage("frontier..", "java..", "javax.tools..", "com.sun..", "org.jspecify..")
                .check(CLASSES);
    }

    @Test
    void theJudgeKnowsNoDatabaseOrHttp() {
        noClasses()
                .that()
                .resideInAnyPackage(packages(LAYERS.subList(3, LAYERS.size())))
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage("org.jooq..", "java.sql..", "io.javalin..")
                .check(CLASSES);
    }

    @Test
    void nullAwayCoversEveryPackage() {
        assertThat(CLASSES)
                .filteredOn(type -> !type.getPackageName().startsWith("frontier.platform.database.schema"))
                .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
