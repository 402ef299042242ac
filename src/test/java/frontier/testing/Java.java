package frontier.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.common.Zips;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import org.apache.commons.io.file.PathUtils;

/** Writes and builds submissions, as a student would. */
public final class Java {
    private Java() {}

    /**
     * The source of a solver for the one-step graphs of {@link Sets#twoTasks}.
     *
     * @param first statements that run before it gives the right answer
     * @param members more of the class's body
     */
    public static String solver(String name, String first, String members) {
        return """
                import frontier.api.*; import java.io.*; import java.nio.file.*; import java.util.*;
                public class %s implements Solver {
                    public <S> Answer<S> solve(Problem<S> problem, Heuristic<S> toGoal) {
                        try { if (problem != null) { %s } } catch (Exception e) { throw new IllegalStateException(e); }
                        return Answer.path(List.of(problem.start(), problem.successors(problem.start()).get(0).state()));
                    }
                    %s
                }
                """.formatted(name, first, members);
    }

    /** Class files for a First that begins with the given statements, and a Second that is simply right. */
    public static SortedMap<String, byte[]> firstAndSecond(String first, String members) {
        return compile(Map.of("First.java", solver("First", first, members), "Second.java", solver("Second", "", "")));
    }

    /** Compiles sources by path to class files by path. */
    public static SortedMap<String, byte[]> compile(Map<String, String> sources, String... options) {
        try {
            Path folder = Files.createTempDirectory("frontier-test");
            try {
                write(folder, bytes(sources));
                return compile(folder, options);
            } finally {
                PathUtils.deleteDirectory(folder);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static SortedMap<String, byte[]> compile(Path folder, String... options) throws IOException {
        Path out = Files.createTempDirectory("frontier-test");
        try (Stream<Path> files = Files.walk(folder)) {
            List<String> arguments = new ArrayList<>(List.of(options));
            arguments.addAll(
                    List.of("-proc:none", "-encoding", "UTF-8", "-cp", "target/classes", "-d", out.toString()));
            files.map(Path::toString).filter(name -> name.endsWith(".java")).forEach(arguments::add);
            ByteArrayOutputStream errors = new ByteArrayOutputStream();
            int status =
                    ToolProvider.getSystemJavaCompiler().run(null, errors, errors, arguments.toArray(String[]::new));
            assertThat(status).as(errors.toString(UTF_8)).isZero();
            return new Unpacker(any -> true).folder(out);
        } finally {
            PathUtils.deleteDirectory(out);
        }
    }

    public static byte[] jar(Path sourceFolder) throws IOException {
        return Zips.pack(compile(sourceFolder));
    }

    public static SortedMap<String, byte[]> bytes(Map<String, String> texts) {
        SortedMap<String, byte[]> files = new TreeMap<>();
        texts.forEach((path, text) -> files.put(path, text.getBytes(UTF_8)));
        return files;
    }

    public static void write(Path folder, Map<String, byte[]> files) throws IOException {
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            Path path = folder.resolve(file.getKey());
            Files.createDirectories(path.getParent());
            Files.write(path, file.getValue());
        }
    }
}
