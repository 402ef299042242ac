package frontier.common;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.CharacterCodingException;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import org.apache.commons.io.ByteOrderMark;
import org.apache.commons.io.IOUtils;
import org.apache.commons.io.input.BOMInputStream;
import org.yaml.snakeyaml.reader.UnicodeReader;

/** Turns a file into text, and text into numbered lines. */
public final class Text {
    /** A line without the space around it. Numbers start at 1. */
    public record Line(int number, String text) {}

    private Text() {}

    /** Decodes UTF-8, or UTF-16 that starts with a byte order mark. */
    public static String decode(String file, byte[] bytes) {
        try {
            return IOUtils.toString(new UnicodeReader(new ByteArrayInputStream(bytes)));
        } catch (CharacterCodingException e) {
            throw new BadFileException(file, "this is not UTF-8 text. Save it with the encoding UTF-8.");
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** As {@link #decode}, but a byte that makes no sense becomes U+FFFD. */
    public static String decodeLeniently(byte[] bytes) {
        try {
            BOMInputStream in = BOMInputStream.builder()
                    .setByteArray(bytes)
                    .setByteOrderMarks(ByteOrderMark.UTF_8, ByteOrderMark.UTF_16LE, ByteOrderMark.UTF_16BE)
                    .get();
            return IOUtils.toString(in, Objects.requireNonNullElse(in.getBOMCharsetName(), UTF_8.name()));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The lines that are not blank, whatever their endings. */
    public static List<Line> lines(String text) {
        List<Line> lines = new ArrayList<>();
        int number = 0;
        for (String line : text.lines().toList()) {
            number++;
            if (!line.isBlank()) {
                lines.add(new Line(number, line.strip()));
            }
        }
        return lines;
    }
}
