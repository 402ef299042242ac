package frontier.teaching.publishing.quick;

import frontier.common.BadFileException;
import frontier.common.Text;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Pattern;
import java.util.zip.GZIPInputStream;
import org.apache.commons.lang3.StringUtils;

/** What a bare file holds. Its extension says so or, for a table, its headings do. */
enum FileKind {
    MAP,
    MAP_CASES,
    MESH,
    MAZE,
    DIMACS_ARCS,
    CSV_EDGES,
    COORDINATES,
    GRAPH_CASES;

    private static final int OPENING_BYTES = 16 << 10;
    private static final int OPENING_LINES = 30;
    private static final Pattern NOT_A_WORD = Pattern.compile("[^\\p{L}]+|(?<=\\p{Ll})(?=\\p{Lu})");

    /** {@code besideMaps} is whether a table without headings could be a list of a map's cases. */
    static FileKind of(String name, byte[] content, boolean besideMaps) {
        String plain = unzipped(name).toLowerCase(Locale.ROOT);
        FileKind kind = switch (StringUtils.substringAfterLast(plain, '.')) {
            case "map" -> MAP;
            case "mesh" -> MESH;
            case "scen" -> MAP_CASES;
            case "lay" -> MAZE;
            case "gr" -> DIMACS_ARCS;
            case "co" -> COORDINATES;
            case "p2p" -> GRAPH_CASES;
            case "csv", "tsv", "txt" -> ofTable(name, content, besideMaps);
            default ->
                throw new BadFileException(
                        name,
                        "this form takes .map, .mesh, .scen and .lay files, DIMACS .gr, .co and .p2p files, and tables"
                                + " as .csv, .tsv or .txt. A whole set goes in a zip, under \"Your own set\".");
        };
        if (isZipped(name) && (kind.hasPlaces() || kind == MAP_CASES || kind == MAZE)) {
            throw new BadFileException(name, "only a graph's files may be gzipped. Unpack this one.");
        }
        return kind;
    }

    /** Whether its cases are pairs of places, as x and y. */
    boolean hasPlaces() {
        return this == MAP || this == MESH;
    }

    private static boolean isZipped(String name) {
        return name.toLowerCase(Locale.ROOT).endsWith(".gz");
    }

    static String unzipped(String name) {
        return isZipped(name) ? name.substring(0, name.length() - ".gz".length()) : name;
    }

    private static FileKind ofTable(String name, byte[] content, boolean besideMaps) {
        List<Text.Line> opening =
                Text.lines(opening(name, content)).stream().limit(OPENING_LINES).toList();
        // A comment or a title may have any words in it, so the line that is most like headings decides.
        for (boolean titles : new boolean[] {false, true}) {
            for (Text.Line line : opening) {
                boolean likeATitle = line.text().startsWith("#") || !StringUtils.containsAny(line.text(), ",;\t|");
                Optional<FileKind> kind = likeATitle == titles ? headed(name, line.text()) : Optional.empty();
                if (kind.isPresent() && !(besideMaps && line.text().startsWith("#"))) {
                    return kind.get();
                }
            }
        }
        if (besideMaps || opening.stream().anyMatch(line -> line.text().matches("(\\d+[,;\\s]+){3,4}[-\\d.,]+"))) {
            return MAP_CASES;
        }
        throw new BadFileException(
                name,
                1,
                "its headings do not say what this table is. Head edges \"from,to,cost\", coordinates \"id,x,y\", a"
                        + " graph's cases \"start,goal\" and a map's cases \"sx,sy,gx,gy\".");
    }

    private static Optional<FileKind> headed(String name, String line) {
        List<String> words = words(line);
        if (has(words, "sx") && has(words, "gy")) {
            return Optional.of(MAP_CASES);
        }
        if (line.startsWith("p ")) {
            return Optional.of(line.contains("p2p") ? GRAPH_CASES : has(words, "co") ? COORDINATES : DIMACS_ARCS);
        }
        boolean ends = (has(words, "from|source|src|u|tail|origin|start|begin|s")
                        && has(words, "to|target|dst|dest|destination|v|head|end|goal|t"))
                || words.stream()
                                .filter(word -> word.matches("node|city|vertex"))
                                .count()
                        == 2;
        if (ends) {
            boolean cases = has(words, "goal|optimal|expected") || has(words(name), "cases?|pairs|queries|instances");
            return Optional.of(cases ? GRAPH_CASES : CSV_EDGES);
        }
        return has(words, "x|lon|lng|long|longitude|easting") && has(words, "y|lat|latitude|northing")
                ? Optional.of(COORDINATES)
                : Optional.empty();
    }

    private static List<String> words(String text) {
        return NOT_A_WORD
                .splitAsStream(text)
                .map(word -> word.toLowerCase(Locale.ROOT))
                .toList();
    }

    private static boolean has(List<String> words, String pattern) {
        return words.stream().anyMatch(word -> word.matches(pattern));
    }

    private static String opening(String name, byte[] content) {
        InputStream stored = new ByteArrayInputStream(content);
        try (InputStream in = isZipped(name) ? new GZIPInputStream(stored) : stored) {
            return Text.decodeLeniently(in.readNBytes(OPENING_BYTES));
        } catch (IOException e) {
            throw new BadFileException(name, "this is not a gzip file, or it is damaged.");
        }
    }
}
