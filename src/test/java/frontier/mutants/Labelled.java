package frontier.mutants;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Collectors;

/**
 * A row of labels.tsv, which {@link Labeller} makes.
 *
 * @param graphs how many it was run on; a wrong mutant failed on the last
 */
record Labelled(Mutant mutant, Label label, int graphs) {
    private static final Path FILE = Base.RESOURCES.resolve("labels.tsv");

    boolean isWrong() {
        return label != Label.NEVER_WRONG;
    }

    Graph lastGraph() {
        return Graph.draw(mutant.base().features(), graphs);
    }

    static List<Labelled> read() throws IOException {
        Map<String, Mutant> byId = Base.ALL.stream()
                .flatMap(base -> Mutator.mutate(base).stream())
                .collect(Collectors.toMap(Mutant::id, mutant -> mutant));
        return Files.readAllLines(FILE).stream()
                .skip(1)
                .map(line -> line.split("\t", -1))
                .map(row -> new Labelled(
                        Objects.requireNonNull(byId.get(row[0]), "The labels are stale. Run Labeller again."),
                        Label.valueOf(row[1]),
                        Integer.parseInt(row[2])))
                .toList();
    }

    static void write(List<Labelled> rows) throws IOException {
        List<String> lines = new ArrayList<>(List.of("mutant\tmachine-made label\tgraphs"));
        rows.forEach(row -> lines.add(row.mutant.id() + "\t" + row.label + "\t" + row.graphs));
        Files.write(FILE, lines);
    }
}
