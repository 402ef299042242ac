package frontier.engine.intake;

import frontier.common.Text;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.FilenameUtils;

/**
 * Sources are read as UTF-8. A byte that is not does no harm in a comment, or in text that is only printed, so it is no
 * error. But it cannot be in a name, and it can make two different strings equal, so a failure must mention it.
 */
final class SourceEncoding {
    /** What opens a comment or a literal, and what closes it. */
    private static final List<Map.Entry<String, String>> CLOSERS = List.of(
            Map.entry("//", "\n"),
            Map.entry("/*", "*/"),
            Map.entry("\"\"\"", "\"\"\""),
            Map.entry("\"", "\""),
            Map.entry("'", "'"));

    private SourceEncoding() {}

    /** A paragraph on the first source that has such a byte outside its comments, or else an empty string. */
    static String note(Map<String, byte[]> sources) {
        for (Map.Entry<String, byte[]> source : sources.entrySet()) {
            int line = firstBadLine(Text.decodeLeniently(source.getValue()));
            if (line > 0) {
                return "\nThe encoding may be the cause: " + FilenameUtils.getName(source.getKey())
                        + " is not saved as UTF-8, so line "
                        + line
                        + " has characters that cannot be read. Names with them do not compile, and strings that differ"
                        + " only in them become equal. Save the file with the encoding UTF-8, and upload it again.";
            }
        }
        return "";
    }

    /** 0 if there is none. UTF-16 without a byte order mark shows as zeros. */
    private static int firstBadLine(String text) {
        int line = 1;
        String closer = "";
        for (int at = 0; at < text.length(); at++) {
            char next = text.charAt(at);
            boolean comment = closer.equals("\n") || closer.equals("*/");
            if ((next == '\uFFFD' || next == 0) && !comment) {
                return line;
            }
            line += next == '\n' ? 1 : 0;
            if (closer.isEmpty()) {
                for (Map.Entry<String, String> marks : CLOSERS) {
                    if (text.startsWith(marks.getKey(), at)) {
                        closer = marks.getValue();
                        at += marks.getKey().length() - 1;
                        break;
                    }
                }
            } else if (text.startsWith(closer, at)) {
                at += closer.length() - 1;
                closer = "";
            } else if (!comment && (text.startsWith("\\\\", at) || text.startsWith("\\" + closer.charAt(0), at))) {
                at++;
            }
        }
        return 0;
    }
}
