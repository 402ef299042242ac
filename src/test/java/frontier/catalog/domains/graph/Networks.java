package frontier.catalog.domains.graph;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.catalog.BuiltIn;
import frontier.domains.graph.NetworkSpace;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.reader.SetReader;
import frontier.testing.Sets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.zip.GZIPOutputStream;

/** Sets of one A* task on graphs from files. */
final class Networks {
    private Networks() {}

    /** A file's content is its text, or its bytes. */
    static ProblemSet set(String entries, Map<String, ?> contents) {
        SetFiles files = Sets.files(
                "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [%s]}]}"
                        .formatted(entries),
                Map.of());
        contents.forEach((path, content) -> files.byPath()
                .put(
                        path,
                        content instanceof byte[] bytes
                                ? bytes
                                : content.toString().getBytes(UTF_8)));
        return SetReader.read(BuiltIn.CATALOG, files, SetReader.LOCAL_SEED);
    }

    static List<NetworkSpace> problems(String entries, Map<String, ?> contents) {
        return set(entries, contents).tasks().get(0).instances().stream()
                .map(instance -> (NetworkSpace) instance.definition())
                .toList();
    }

    static byte[] gzip(String text) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (OutputStream out = new GZIPOutputStream(bytes)) {
            out.write(text.getBytes(UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }
}
