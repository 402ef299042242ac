package frontier.engine.reference;

import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.report.Tiers;
import frontier.engine.problemset.Instance;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/** Works out the share of each instance of a task with {@link Tiers}. */
final class TierShares {
    /** A hidden instance that is smaller than this part of a counted visible one predicts nothing. */
    private static final double LEAST_SIZE = 0.25;

    private TierShares() {}

    /** The same references with their shares. A task that counts no visible instance gets none. */
    static List<ReferenceResult> addTo(List<ReferenceResult> references, List<Instance> instances, List<Double> sizes) {
        double total = sizesOf(instances, sizes, Instance::counted).getSum();
        double usual =
                sizesOf(instances, sizes, one -> one.counted() && !one.hidden()).getAverage();
        return IntStream.range(0, instances.size())
                .mapToObj(i -> {
                    Instance instance = instances.get(i);
                    boolean tells = instance.hidden() ? sizes.get(i) >= LEAST_SIZE * usual : instance.counted();
                    return references.get(i).withTierShare(tells && usual > 0 ? sizes.get(i) / total : 0);
                })
                .toList();
    }

    private static DoubleSummaryStatistics sizesOf(
            List<Instance> instances, List<Double> sizes, Predicate<Instance> wanted) {
        return IntStream.range(0, instances.size())
                .filter(i -> wanted.test(instances.get(i)))
                .mapToDouble(sizes::get)
                .summaryStatistics();
    }
}
