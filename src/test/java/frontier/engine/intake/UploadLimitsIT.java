package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.cli.Main;
import frontier.common.BadFileException;
import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.testing.Java;
import frontier.testing.Sets;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Map;
import java.util.stream.Stream;
import java.util.zip.Deflater;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;

class UploadLimitsIT {
    private static final byte[] JAR = Zips.pack(Java.bytes(Map.of("A.java", "class A {}")));

    @TempDir
    Path folder;

    static Stream<Arguments> notCode() {
        return Stream.of(
                Arguments.of("search.py", "print(1)".getBytes(UTF_8), "the code is Python"),
                Arguments.of("hw.zip", Zips.pack(Java.bytes(Map.of("hw/search.py", "print(1)"))), "the code is Python"),
                Arguments.of("hw.zip", Zips.pack(Java.bytes(Map.of("report.pdf", "%PDF"))), "no .java or .class file"),
                Arguments.of(
                        "hw.jar", "Rar!\u001a\u0007".getBytes(UTF_8), "a RAR archive. Pack the same files as a .zip"),
                Arguments.of("hw.jar", new byte[0], "this file is empty"),
                Arguments.of("AStar.java", new byte[0], "this file is empty"),
                Arguments.of("hw.jar", Arrays.copyOf(JAR, JAR.length - 30), "damaged or cut short"),
                Arguments.of("hw.jar", "<html>Sign in</html>".getBytes(UTF_8), "not a jar or zip"));
    }

    @ParameterizedTest(name = "{0}: {2}")
    @MethodSource("notCode")
    void whatHoldsNoJavaIsRefusedWithTheFix(String name, byte[] content, String message) {
        assertThatThrownBy(() -> Upload.of(name, content))
                .isInstanceOf(BadFileException.class)
                .hasMessageStartingWith(name + ": ")
                .hasMessageContaining(message);
    }

    private static byte[] zip(int entries, int megabytesEach) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        try (ZipOutputStream zip = new ZipOutputStream(bytes)) {
            zip.setLevel(Deflater.BEST_SPEED);
            for (int i = 0; i < entries; i++) {
                zip.putNextEntry(new ZipEntry(i + ".class"));
                for (int megabyte = 0; megabyte < megabytesEach; megabyte++) {
                    zip.write(new byte[1 << 20]);
                }
            }
        }
        return bytes.toByteArray();
    }

    @Test
    void limitsRefuseUnderASmallHeap() throws Exception {
        byte[] bomb = zip(1, 500);
        expectRefusal(bomb, "unpacks to more than the limit of 64 MB");
        expectRefusal(Zips.pack(Map.of("inner.jar", bomb)), "unpacks to more than the limit of 64 MB");
        byte[] lying = bomb.clone();
        int directory = new String(lying, ISO_8859_1).lastIndexOf("PK\1\2");
        ByteBuffer.wrap(lying).putInt(directory + 24, Integer.reverseBytes(100));
        expectRefusal(lying, "damaged");
        expectRefusal(zip(250_000, 0), "more than the limit of 30000 files");
        expectRefusal(
                Zips.pack(Map.of("a.zip", Zips.pack(Map.of("b.zip", Zips.pack(Map.of("c.jar", JAR)))))),
                "nested more than 3 deep");
        expectRefusal(new byte[Unpacker.MOST_UPLOAD_BYTES + 1], "larger than the limit of 32 MB");
    }

    private void expectRefusal(byte[] content, String message) throws Exception {
        Files.writeString(folder.resolve("set.yaml"), Sets.twoTasks(""));
        Path upload = Files.write(folder.resolve(".upload.zip"), content);
        Process check = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-Xmx64m",
                        "-cp",
                        System.getProperty("java.class.path"),
                        Main.class.getName(),
                        "check",
                        folder.toString(),
                        upload.toString())
                .redirectErrorStream(true)
                .start();
        assertThat(new String(check.getInputStream().readAllBytes(), UTF_8))
                .contains(message)
                .hasLineCount(1);
        assertThat(check.waitFor()).isEqualTo(2);
    }
}
