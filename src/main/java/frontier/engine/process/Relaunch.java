package frontier.engine.process;

import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.util.ArrayList;
import java.util.List;

/** Moves a short command to a JVM that has options to suit it, since a jar cannot name its own. */
public final class Relaunch {
    private Relaunch() {}

    /** Runs this program again and exits with its status. It returns instead if this JVM has been given any option. */
    public static void unlessTuned(Class<?> main, String[] arguments) throws IOException {
        if (!ManagementFactory.getRuntimeMXBean().getInputArguments().isEmpty()) {
            return;
        }
        List<String> command = new ArrayList<>(List.of(ChildJvms.javaCommand(), "-XX:+IgnoreUnrecognizedVMOptions"));
        command.addAll(JitOptions.LIGHT);
        command.addAll(JitOptions.LATE);
        command.addAll(List.of("-cp", System.getProperty("java.class.path"), main.getName()));
        command.addAll(List.of(arguments));
        Process process = new ProcessBuilder(command).inheritIO().start();
        Runtime.getRuntime().addShutdownHook(new Thread(process::destroy));
        System.exit(process.onExit().join().exitValue());
    }
}
