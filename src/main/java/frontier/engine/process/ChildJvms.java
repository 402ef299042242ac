package frontier.engine.process;

import java.io.File;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.apache.commons.io.FileUtils;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.function.Uncheck;
import org.apache.commons.lang3.SystemUtils;

/** Unpacks the embedded jars to a private folder, and builds the commands that run them. */
public final class ChildJvms implements AutoCloseable {
    public static final String API_JAR = "api.jar";
    public static final String RUNNER_JAR = "runner.jar";
    public static final String COMPILER_JAR = "compiler.jar";
    public static final String JNA_JAR = "jna.jar";

    private final Path folder;
    private final Set<Process> owned = new HashSet<>();
    private boolean closed;

    /** Unpacks into a new folder, which only this user can enter, under {@code parent}. */
    public ChildJvms(Path parent) {
        try {
            folder = Files.createTempDirectory(parent, "frontier-").toAbsolutePath();
            for (String jar : List.of(API_JAR, RUNNER_JAR, COMPILER_JAR, JNA_JAR)) {
                Files.write(file(jar), embedded(jar));
            }
            unpackNativeLibrary();
        } catch (IOException e) {
            throw new JudgeFault("The runner could not be unpacked under " + parent, e);
        }
    }

    /** Unpacks under the system's folder for temporary files. */
    public static ChildJvms temporary() {
        return new ChildJvms(Path.of(System.getProperty("java.io.tmpdir")));
    }

    /** A file that the build put inside the server's jar. */
    public static byte[] embedded(String name) {
        return Uncheck.get(() -> IOUtils.resourceToByteArray("/embedded/" + name));
    }

    /** Done once here, this saves each sandbox JVM from doing it. Other systems have no lock, and need none. */
    private void unpackNativeLibrary() throws IOException {
        String architecture = System.getProperty("os.arch", "").replace("amd64", "x86-64");
        try (FileSystem jar = FileSystems.newFileSystem(file(JNA_JAR))) {
            Path library = jar.getPath("com/sun/jna/linux-" + architecture + "/libjnidispatch.so");
            if (Files.exists(library)) {
                Files.copy(library, file("libjnidispatch.so"));
            }
        }
    }

    public Path folder() {
        return folder;
    }

    public Path file(String name) {
        return folder.resolve(name);
    }

    /** A command for this same Java, in the private folder, with none of the server's environment. */
    public ProcessBuilder java(List<String> options, List<String> jars, String mainClass, String... arguments) {
        return java(folder, options, jars, mainClass, arguments);
    }

    /** The same in any folder. */
    public static ProcessBuilder java(
            Path folder, List<String> options, List<String> jars, String mainClass, String... arguments) {
        List<String> command = new ArrayList<>();
        command.add(javaCommand());
        command.addAll(List.of(
                "-XX:+UseSerialGC",
                "-XX:-UsePerfData",
                "-Xlog:disable",
                "-XX:+DisplayVMOutputToStderr",
                "-Duser.language=en",
                "-Duser.country=US",
                "-Duser.timezone=UTC",
                "-Dfile.encoding=UTF-8"));
        command.addAll(options);
        command.addAll(List.of("-cp", String.join(File.pathSeparator, jars), mainClass));
        command.addAll(List.of(arguments));
        ProcessBuilder builder = new ProcessBuilder(command).directory(folder.toFile());
        // Windows loads some of its own libraries only with SystemRoot, and has no temporary folder without TEMP.
        builder.environment()
                .keySet()
                .removeIf(name -> !(SystemUtils.IS_OS_WINDOWS && name.matches("(?i)SystemRoot|TEMP")));
        builder.environment().put("LC_ALL", "C.UTF-8");
        builder.environment().put("MALLOC_ARENA_MAX", "1");
        return builder;
    }

    static String javaCommand() {
        return Path.of(System.getProperty("java.home"), "bin", "java").toString();
    }

    /** Makes a process end, at the latest, when this is closed. */
    public synchronized Process own(Process process) {
        owned.removeIf(earlier -> !earlier.isAlive());
        owned.add(process);
        return closed ? process.destroyForcibly() : process;
    }

    /** The processor time that a process has used, or zero once it has ended. Java on macOS knows only its age. */
    public static Duration cpuTime(Process process) {
        ProcessHandle.Info info = process.info();
        return info.totalCpuDuration()
                .or(() -> info.startInstant().map(start -> Duration.between(start, Instant.now())))
                .orElse(Duration.ZERO);
    }

    @Override
    public synchronized void close() {
        closed = true;
        owned.forEach(process -> process.toHandle().destroyForcibly());
        // Windows deletes no file that a process has open.
        owned.forEach(process -> process.onExit().join());
        // Leaving a few jars behind is no reason to lose a result.
        FileUtils.deleteQuietly(folder.toFile());
    }
}
