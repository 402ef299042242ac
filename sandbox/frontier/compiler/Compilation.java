package frontier.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.wire.NamedFiles;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.Map;
import java.util.TreeMap;

/**
 * What compiling some sources gave.
 *
 * @param classes class files by binary name
 * @param broken for each class whose source did not compile, by binary name, the errors that explain it
 */
public record Compilation(Map<String, byte[]> classes, Map<String, String> broken) {
    void write(DataOutputStream out) throws IOException {
        NamedFiles.write(classes, out);
        Map<String, byte[]> errors = new TreeMap<>();
        broken.forEach((name, text) -> errors.put(name, text.getBytes(UTF_8)));
        NamedFiles.write(errors, out);
    }

    public static Compilation read(DataInputStream in) throws IOException {
        Map<String, byte[]> classes = NamedFiles.read(in);
        Map<String, String> broken = new TreeMap<>();
        NamedFiles.read(in).forEach((name, text) -> broken.put(name, new String(text, UTF_8)));
        return new Compilation(classes, broken);
    }
}
