import java.net.URL;
import java.net.URLClassLoader;
import java.nio.file.Path;
import java.util.stream.Stream;

/** Run this in your IDE's debugger to stop at breakpoints in your code. Give a task's id to run only that task. */
public class Debug {
    public static void main(String[] args) throws Exception {
        URL[] checker = {Path.of("checker.jar").toUri().toURL()};
        String[] arguments =
                Stream.concat(Stream.of("--debug"), Stream.of(args)).toArray(String[]::new);
        new URLClassLoader(checker, ClassLoader.getPlatformClassLoader())
                .loadClass("frontier.checker.Checker")
                .getMethod("main", String[].class)
                .invoke(null, (Object) arguments);
    }
}
