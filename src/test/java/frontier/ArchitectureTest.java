package frontier;

import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.classes;
import static com.tngtech.archunit.lang.syntax.ArchRuleDefinition.noClasses;
import static com.tngtech.archunit.library.dependencies.SlicesRuleDefinition.slices;
import static org.assertj.core.api.Assertions.assertThat;

import com.tngtech.archunit.base.DescribedPredicate;
import com.tngtech.archunit.core.domain.JavaClass;
import com.tngtech.archunit.core.domain.JavaClasses;
import com.tngtech.archunit.core.importer.ClassFileImporter;
import frontier.app.Services;
import frontier.cli.Main;
import frontier.engine.process.Pool;
import frontier.testing.Chromium;
import frontier.testing.Cli;
import frontier.testing.JarServer;
import frontier.testing.OnSite;
import frontier.testing.Postgres;
import frontier.testing.RealJudge;
import frontier.testing.Site;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.jspecify.annotations.NullMarked;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ArchitectureTest {
    private static final JavaClasses CLASSES = new ClassFileImporter().importPath("target/classes/frontier");

    /** Top to bottom, as in docs/architecture.md. A package may import its own layer and those below it. */
    private static final List<String> LAYERS = List.of(
            "cli checker",
            "web",
            "app",
            "teaching",
            "platform",
            "catalog",
            "engine",
            "common",
            "domains",
            "runner compiler",
            "own",
            "wire",
            "search",
            "space",
            "api");

    private static final String SANDBOX = "domains runner compiler own wire search space api";

    private static String[] packages(String names) {
        return Stream.of(names.split(" "))
                .map(name -> "frontier." + name + "..")
                .toArray(String[]::new);
    }

    private static void forbid(String[] users, String... used) {
        noClasses()
                .that()
                .resideInAnyPackage(users)
                .should()
                .dependOnClassesThat()
                .resideInAnyPackage(used)
                .check(CLASSES);
    }

    @Test
    void everyClassIsInALayer() {
        classes()
                .should()
                .resideInAnyPackage(packages(String.join(" ", LAYERS)))
                .check(CLASSES);
    }

    @Test
    void importsPointDown() {
        for (int layer = 1; layer < LAYERS.size(); layer++) {
            forbid(packages(LAYERS.get(layer)), packages(String.join(" ", LAYERS.subList(0, layer))));
        }
    }

    @Test
    void noTwoPackagesFormACycle() {
        // jOOQ generates packages that refer to one another, and to the binding that the build names.
        slices().matching("frontier.(**)")
                .should()
                .beFreeOfCycles()
                .check(CLASSES.that(
                        DescribedPredicate.not(JavaClass.Predicates.resideInAPackage("..database.schema.."))));
    }

    @Test
    void theEngineAndTheRunnerNameNothingInTheCatalog() {
        forbid(packages("engine common runner compiler own wire search space checker"), packages("catalog domains"));
    }

    @Test
    void noDomainAlgorithmFamilyOrKindNamesAnotherOfItsSort() {
        for (String sort : List.of("domains", "catalog.domains", "catalog.algorithms", "catalog.tasks")) {
            slices().matching("frontier." + sort + ".(*)..")
                    .should()
                    .notDependOnEachOther()
                    .check(CLASSES);
        }
    }

    @Test
    void theJudgeKnowsNoDatabaseOrHttp() {
        forbid(packages("catalog engine common " + SANDBOX), "org.jooq..", "java.sql..", "io.javalin..");
    }

    @Test
    void onlyTheServerHandsOutServices() {
        noClasses()
                .that()
                .resideInAPackage("frontier.web.*..")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(Services.class)
                .check(CLASSES);
    }

    @Test
    void theSandboxCompilesAloneOnTheJdkAndJna(@TempDir Path out) throws IOException {
        String libraries = Stream.of(com.sun.jna.Native.class, NullMarked.class)
                .map(type -> type.getProtectionDomain().getCodeSource().getLocation())
                .map(url -> Path.of(URI.create(url.toString())).toString())
                .collect(Collectors.joining(File.pathSeparator));
        List<String> arguments =
                new ArrayList<>(List.of("-proc:none", "-encoding", "UTF-8", "-cp", libraries, "-d", out.toString()));
        try (Stream<Path> files = Files.walk(Path.of("sandbox"))) {
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
        }
        assertThat(ToolProvider.getSystemJavaCompiler().run(null, null, null, arguments.toArray(String[]::new)))
                .isZero();
        assertThat(out.resolve("frontier/runner/RunnerMain.class")).exists();
    }

    @Test
    void theQuickTestsStartNoLockedJvmServerOrBrowser() {
        noClasses()
                .that()
                .haveNameMatching(".*(?<!Architecture)Test(\\$.*)?")
                .should()
                .dependOnClassesThat()
                .belongToAnyOf(
                        Pool.class,
                        Services.class,
                        Main.class,
                        RealJudge.class,
                        Site.class,
                        OnSite.class,
                        Chromium.class,
                        Postgres.class,
                        JarServer.class,
                        Cli.class)
                .check(new ClassFileImporter().importPath("target/test-classes/frontier"));
    }

    @Test
    void nullAwayCoversEveryPackage() {
        assertThat(CLASSES)
                .filteredOn(type -> !type.getPackageName().contains(".database.schema"))
                .allMatch(type -> type.getPackage().isAnnotatedWith(NullMarked.class));
    }
}
