package frontier.benchmark;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.apache.commons.io.file.PathUtils;
import org.apache.commons.lang3.function.FailableConsumer;

/** Runs benchmarks by name, and prints each figure beside its baseline. No test runs them. */
public final class Benchmarks {
    private Benchmarks() {}

    public static void main(String[] names) throws Exception {
        Map<String, FailableConsumer<Path, Exception>> all = new LinkedHashMap<>();
        all.put("sources", AgainstTheRelease::sources);
        all.put("deadline", AgainstTheRelease::deadline);
        all.put("commands", AgainstTheRelease::commands);
        all.put("upload", Uploading::one);
        all.put("burst", Uploading::burst);
        all.put("probes", Uploading::probes);
        all.put("meter", scratch -> MeterBenchmark.compare());
        all.put("astar", scratch -> AStarBenchmark.compare());
        all.put("replay", scratch -> ReplayGrowth.compare());
        all.put("domain", scratch -> OwnDomainCost.compare());
        all.put("routes", RouteVerifying::measure);
        all.put("pages", PagesAtScale::compare);
        all.put("term", TermAtScale::compare);
        all.put("assignments", ManyAssignments::compare);
        all.put("result", LargeResult::compare);
        all.put("storage", Storage::measure);
        if (!all.keySet().containsAll(List.of(names))) {
            System.err.println("The benchmarks are " + String.join(", ", all.keySet()) + ".");
            System.exit(2);
        }
        System.out.printf(
                "Java %s on %d %s cores%n",
                Runtime.version(), Runtime.getRuntime().availableProcessors(), System.getProperty("os.arch"));
        for (String name : names.length == 0 ? all.keySet() : List.of(names)) {
            // Beside the build, since the system's temporary folder may be in memory.
            Path scratch =
                    Files.createTempDirectory(Path.of("target"), "benchmark-").toAbsolutePath();
            try {
                all.get(name).accept(scratch);
            } finally {
                PathUtils.deleteDirectory(scratch);
            }
        }
        System.exit(0);
    }
}
