package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.testing.Http;
import frontier.testing.Site;
import java.lang.management.ManagementFactory;
import java.lang.management.ThreadMXBean;
import java.net.http.HttpResponse;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.atomic.LongAdder;
import org.jooq.ExecuteListener;

/** What each request to a {@link Site} costs. Processor time and statements change less than time does on a busy machine. */
class Costs {
    private static final ThreadMXBean THREADS = ManagementFactory.getThreadMXBean();
    private static final int READS = 3;

    /** A batch is one statement. The processor time is that of the threads that outlive the work, without the JIT's and the collector's. */
    record Cost(double millis, double cpuMillis, long statements) {}

    private final Map<String, Cost> byName = new LinkedHashMap<>();
    private final LongAdder statements = new LongAdder();

    Site counting(Site site) {
        site.sql.configuration().setAppending(ExecuteListener.onExecuteStart(any -> statements.increment()));
        return site;
    }

    <T> T once(String name, Callable<T> work) throws Exception {
        Map<Long, Long> before = cpuNanos();
        long counted = statements.sum();
        long start = System.nanoTime();
        T result = work.call();
        double millis = (System.nanoTime() - start) / 1e6;
        long cpu = cpuNanos().entrySet().stream()
                .mapToLong(thread -> Math.max(0, thread.getValue() - before.getOrDefault(thread.getKey(), 0L)))
                .sum();
        byName.put(name, new Cost(millis, cpu / 1e6, statements.sum() - counted));
        if (result instanceof HttpResponse<?> reply) {
            assertThat(reply.statusCode()).as("%s: %s", name, reply.body()).isLessThan(400);
        }
        return result;
    }

    /** The median of a few loads. */
    void read(String name, Http reader, String path) throws Exception {
        List<Cost> loads = new ArrayList<>();
        while (loads.size() < READS) {
            once(name, () -> reader.get(path));
            loads.add(byName.get(name));
        }
        loads.sort(Comparator.comparingDouble(Cost::millis));
        byName.put(name, loads.get(READS / 2));
    }

    private static Map<Long, Long> cpuNanos() {
        Map<Long, Long> nanos = new HashMap<>();
        for (long thread : THREADS.getAllThreadIds()) {
            nanos.put(thread, THREADS.getThreadCpuTime(thread));
        }
        return nanos;
    }

    Map<String, Cost> byName() {
        return byName;
    }

    void printBeside(Costs small) {
        System.out.println("| Work | Large | Small | Ratio | Ratio of processor time | Statements, large | Small |");
        byName.forEach((name, cost) -> {
            Cost base = small.byName.get(name);
            System.out.printf(
                    Locale.ROOT,
                    "| %s | %,.0f ms | %,.0f ms | %.1f | %.1f | %,d | %,d |%n",
                    name,
                    cost.millis,
                    base.millis,
                    cost.millis / base.millis,
                    cost.cpuMillis / base.cpuMillis,
                    cost.statements,
                    base.statements);
        });
    }
}
