package frontier.mutants;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;

/**
 * Labels every mutant by running it on random graphs until it gives a wrong answer. It shares only the students' API with
 * the judge. After a change to a base, an operator or the graphs, remake labels.tsv:
 *
 * <pre>
 * mvn -q test-compile
 * java -XX:+UseSerialGC -Xmn64m -cp target/classes:target/test-classes frontier.mutants.Labeller 1000000
 * </pre>
 */
final class Labeller {
    /** So many graphs are drawn once for all mutants, and stay in the processor's cache. */
    private static final int BATCH = 500;

    private static final int PROGRESS = 50_000;

    private Labeller() {}

    public static void main(String[] arguments) throws IOException, ReflectiveOperationException {
        int graphs = Integer.parseInt(arguments[0]);
        List<Labelled> all = new ArrayList<>();
        for (Features features :
                Base.ALL.stream().map(Base::features).distinct().toList()) {
            List<Mutant> mutants = Base.ALL.stream()
                    .filter(base -> base.features().equals(features))
                    .flatMap(base -> Mutator.mutate(base).stream())
                    .toList();
            all.addAll(label(mutants, features, graphs));
        }
        all.sort(Comparator.comparing(row -> row.mutant().id()));
        Labelled.write(all);
    }

    /** Leaves out the mutants that do not compile. */
    static List<Labelled> label(List<Mutant> mutants, Features features, int graphs)
            throws ReflectiveOperationException {
        List<Trial> left = new ArrayList<>(Trial.of(mutants));
        List<Labelled> rows = new ArrayList<>();
        for (int first = 1; first <= graphs; first += BATCH) {
            if (first % PROGRESS == 1) {
                System.out.printf("Graph %d of %s: %d mutants left%n", first, features, left.size());
            }
            List<Graph> batch = IntStream.range(first, Math.min(first + BATCH, graphs + 1))
                    .mapToObj(number -> Graph.draw(features, number))
                    .toList();
            for (Trial trial : List.copyOf(left)) {
                for (int i = 0; i < batch.size(); i++) {
                    Label label = trial.on(batch.get(i));
                    if (label != Label.NEVER_WRONG) {
                        rows.add(new Labelled(trial.mutant(), label, first + i));
                        left.remove(trial);
                        break;
                    }
                }
            }
        }
        left.forEach(trial -> rows.add(new Labelled(trial.mutant(), Label.NEVER_WRONG, graphs)));
        return rows;
    }
}
