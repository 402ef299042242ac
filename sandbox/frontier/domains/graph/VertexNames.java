package frontier.domains.graph;

import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.stream.IntStream;

/** What a network's files call its vertices. */
public sealed interface VertexNames {
    /** Takes no memory for names that count up by one, as those of most large graphs do. */
    static VertexNames of(List<String> names) {
        int first = names.indexOf("1") == 0 ? 1 : 0;
        boolean count =
                IntStream.range(0, names.size()).allMatch(i -> names.get(i).equals(Integer.toString(first + i)));
        return count ? new Counted(first, names.size()) : new Listed(names);
    }

    int size();

    String name(int vertex);

    OptionalInt find(String name);

    long heapBytes();

    /** Whole numbers in a row. */
    record Counted(int first, int size) implements VertexNames {
        @Override
        public String name(int vertex) {
            return Integer.toString(first + vertex);
        }

        @Override
        public OptionalInt find(String name) {
            int vertex = isWhole(name) && name.length() < 10 ? Integer.parseInt(name) - first : -1;
            return vertex >= 0 && vertex < size ? OptionalInt.of(vertex) : OptionalInt.empty();
        }

        @Override
        public long heapBytes() {
            return 0;
        }
    }

    /** Any names, in the order of {@link #compare}. */
    record Listed(List<String> names) implements VertexNames {
        private static final int BYTES_A_NAME = 52;

        public Listed {
            names = List.copyOf(names);
        }

        @Override
        public int size() {
            return names.size();
        }

        @Override
        public String name(int vertex) {
            return names.get(vertex);
        }

        @Override
        public OptionalInt find(String name) {
            int vertex = Collections.binarySearch(names, name, VertexNames::compare);
            return vertex >= 0 ? OptionalInt.of(vertex) : OptionalInt.empty();
        }

        @Override
        public long heapBytes() {
            return names.stream()
                    .mapToLong(name -> BYTES_A_NAME + name.length())
                    .sum();
        }
    }

    /** The order in which vertices are numbered: whole numbers by value, and then other names by their characters. */
    static int compare(String one, String other) {
        int byLength = Integer.compare(digits(one), digits(other));
        return byLength != 0 ? byLength : one.compareTo(other);
    }

    private static int digits(String name) {
        return isWhole(name) ? name.length() : Integer.MAX_VALUE;
    }

    /** Whether a name is digits alone, with no leading zero. */
    static boolean isWhole(String name) {
        for (int i = 0; i < name.length(); i++) {
            if (name.charAt(i) < '0' || name.charAt(i) > '9') {
                return false;
            }
        }
        return name.length() == 1 || (name.length() > 1 && name.charAt(0) != '0');
    }
}
