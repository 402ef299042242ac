package frontier.catalog.domains.graph.files;

import static frontier.common.BadFileException.quote;

import frontier.domains.graph.VertexNames;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;

/** The vertices that a graph's files have named so far. Each has a place, by the order in which they were met. */
final class VertexTable {
    private final Allowance allowance;
    private final Map<String, Integer> places = new HashMap<>();
    private final List<String> names = new ArrayList<>();

    /** The names that arcs have added, by their likeness, where that is not the name itself. */
    private final Map<String, String> likenesses = new HashMap<>();

    /** Once all vertices are known, what to say of any other name. */
    private @Nullable String whyNoOther;

    VertexTable(Allowance allowance) {
        this.allowance = allowance;
    }

    int size() {
        return names.size();
    }

    String name(int place) {
        return names.get(place);
    }

    OptionalInt find(String name) {
        Integer place = places.get(name);
        return place == null ? OptionalInt.empty() : OptionalInt.of(place);
    }

    /** Refuses a file that promises too many vertices, before any is read. */
    void expect(long count, String file) {
        allowance.require(count - size(), file);
    }

    int add(String name, String file) {
        allowance.take(1, file);
        places.put(name, names.size());
        names.add(name);
        return names.size() - 1;
    }

    /** {@code why} follows a name in a sentence. */
    void close(String why) {
        whyNoOther = why;
    }

    boolean isClosed() {
        return whyNoOther != null;
    }

    /** The place of an arc's end. Where no list of vertices can show a slip in a name, a doubtful one is refused. */
    int end(String name, String file) {
        Integer place = places.get(name);
        if (place != null) {
            return place;
        }
        if (whyNoOther != null) {
            throw new BadRowException("the vertex " + quote(name) + " " + whyNoOther);
        }
        Names.doubt(name, !names.isEmpty() && VertexNames.isWhole(names.get(0))).ifPresent(what -> {
            throw new BadRowException(
                    quote(name) + " looks like " + what + ". If it is a vertex, list it under \"coordinates\".");
        });
        String likeness = Names.likeness(name);
        String twin = places.containsKey(likeness) ? likeness : likenesses.get(likeness);
        if (twin != null) {
            throw new BadRowException("are " + quote(twin) + " and " + quote(name)
                    + " one vertex? Write them alike, or list both under \"coordinates\".");
        }
        if (!likeness.equals(name)) {
            likenesses.put(likeness, name);
        }
        return add(name, file);
    }

    /** The names in the order that numbers them, so that the order of a file's rows does not. */
    List<String> sorted() {
        return names.stream().sorted(VertexNames::compare).toList();
    }
}
