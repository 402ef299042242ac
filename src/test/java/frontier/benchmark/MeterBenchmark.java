package frontier.benchmark;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.process.ChildJvms;
import frontier.runner.meter.Meter;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.io.IOException;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;
import org.openjdk.jmh.runner.RunnerException;

/** The textbook's solvers on the Alberta cases, as the guard rewrites them and as they are. */
@State(Scope.Benchmark)
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 4, time = 1)
@Measurement(iterations = 4, time = 1)
@Fork(
        value = 3,
        jvmArgs = {"-XX:+UseSerialGC", "-Xms256m", "-Xmx256m"})
public class MeterBenchmark {
    private BareRun run;
    private ClassLoader guarded;
    private ClassLoader plain;

    static void compare() throws RunnerException {
        Map<String, Double> millis = Figures.jmh(MeterBenchmark.class);
        Figures.print("Metered", millis.get("metered"), "unmetered", millis.get("unmetered"), "ms");
    }

    @Setup
    public void load() throws IOException {
        run = new BareRun(Workloads.MAP, Workloads.CASES);
        try (ChildJvms jvms = ChildJvms.temporary()) {
            guarded = loader(new Intake(jvms));
            plain = loader(RealJudge.unguardedIntake(jvms));
        }
    }

    private static ClassLoader loader(Intake intake) throws IOException {
        Map<String, byte[]> classes = intake.prepare(
                        Upload.of("a.jar", Java.jar(Sets.TEXTBOOK)),
                        Sets.pathfinding().tasks().stream()
                                .map(task -> new Intake.Wanted(task.className(), task.api()))
                                .toList())
                .program()
                .classes();
        return new ClassLoader(MeterBenchmark.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) {
                return defineClass(name, classes.get(name), 0, classes.get(name).length);
            }
        };
    }

    @Benchmark
    public long metered() throws ReflectiveOperationException {
        // The budget is never reached, so nothing asks for the referee.
        Meter.begin(null, Long.MAX_VALUE / 2);
        long length = run.solve(guarded, 0, run.size());
        assertThat(Meter.used()).isPositive();
        return length;
    }

    @Benchmark
    public long unmetered() throws ReflectiveOperationException {
        return run.solve(plain, 0, run.size());
    }
}
