package frontier.benchmark;

import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.apache.commons.lang3.function.FailableRunnable;
import org.openjdk.jmh.results.RunResult;
import org.openjdk.jmh.runner.RunnerException;
import org.openjdk.jmh.runner.options.OptionsBuilder;
import org.openjdk.jmh.runner.options.VerboseMode;

/** Takes and prints measurements. */
final class Figures {
    private Figures() {}

    static double millis(FailableRunnable<Exception> work) throws Exception {
        long start = System.nanoTime();
        work.run();
        return (System.nanoTime() - start) / 1e6;
    }

    static double percentile(List<Double> samples, int percent) {
        return samples.stream().sorted().toList().get((samples.size() - 1) * percent / 100);
    }

    static double median(List<Double> samples) {
        return percentile(samples, 50);
    }

    /** By method, the median over all of JMH's measured iterations. */
    static Map<String, Double> jmh(Class<?> benchmark) throws RunnerException {
        Map<String, Double> medians = new HashMap<>();
        for (RunResult result : new org.openjdk.jmh.runner.Runner(new OptionsBuilder()
                        .include(benchmark.getName())
                        .verbosity(VerboseMode.SILENT)
                        .shouldFailOnError(true)
                        .build())
                .run()) {
            medians.put(
                    result.getPrimaryResult().getLabel(),
                    result.getPrimaryResult().getStatistics().getPercentile(50));
        }
        return medians;
    }

    static void print(String what, double measured, String baseline, double base, String unit) {
        System.out.printf(
                Locale.ROOT,
                "%s: %,.1f %s; %s: %,.1f %s; ratio %.2f%n",
                what,
                measured,
                unit,
                baseline,
                base,
                unit,
                measured / base);
    }
}
