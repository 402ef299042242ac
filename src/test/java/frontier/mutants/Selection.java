package frontier.mutants;

import java.io.IOException;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Which wrong mutants a run judges. No choice here depends on a verdict of the judge. */
enum Selection {
    /** Of the tuning half, so that a failure can be shown. */
    SAMPLE,
    TUNING,
    HELD_OUT,
    ALL;

    /** Most mutants fail within so many graphs, and any test would find them. Only a few of each base are judged. */
    private static final int BLATANT_WITHIN = 10;

    private static final int BLATANT_A_BASE = 12;
    private static final int SAMPLED = 12;

    List<Labelled> mutants() throws IOException {
        List<Labelled> wrong = Labelled.read().stream()
                .filter(Labelled::isWrong)
                .sorted(Comparator.comparingInt(
                        row -> Mutant.hash("order " + row.mutant().id())))
                .toList();
        List<Labelled> spared = Base.ALL.stream()
                .flatMap(base -> wrong.stream()
                        .filter(row -> row.mutant().base().equals(base) && row.graphs() <= BLATANT_WITHIN)
                        .skip(BLATANT_A_BASE))
                .toList();
        Stream<Labelled> all = wrong.stream().filter(row -> !spared.contains(row));
        Stream<Labelled> chosen = switch (this) {
            case SAMPLE ->
                TUNING.mutants().stream()
                        .filter(row -> row.graphs() > BLATANT_WITHIN)
                        .limit(SAMPLED);
            case TUNING -> all.filter(row -> !row.mutant().isHeldOut());
            case HELD_OUT -> all.filter(row -> row.mutant().isHeldOut());
            case ALL -> all;
        };
        return chosen.toList();
    }
}
