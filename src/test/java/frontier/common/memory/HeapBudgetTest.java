package frontier.common.memory;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.Random;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.concurrent.atomic.AtomicLong;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HeapBudgetTest {
    private static final long MB = 1 << 20;

    private final HeapBudget budget = new HeapBudget(20 * MB);

    private Thread job(long... uses) {
        Thread thread = new Thread(() -> {
            try (HeapBudget.Scope job = budget.open()) {
                Arrays.stream(uses).forEach(HeapBudget::use);
            }
        });
        thread.start();
        return thread;
    }

    @Test
    void oneJobAtATimeGoesBeyondThePoolAndHoldsUpNoneThatFits() throws InterruptedException {
        try (HeapBudget.Scope job = budget.open()) {
            Thread large;
            try (HeapBudget.Scope part = HeapBudget.part()) {
                HeapBudget.use(500 * MB);
                large = job(5 * MB, 100 * MB);
                await().until(() -> large.getState() == Thread.State.WAITING);
                Thread small = job(10 * MB);
                await().until(() -> !small.isAlive());
                assertThat(large.isAlive()).isTrue();
            }
            await().until(() -> !large.isAlive());
        }
    }

    @Test
    void jobsThatGrowStayWithinTheBoundAndAllEnd() {
        AtomicLong inUse = new AtomicLong();
        AtomicLong most = new AtomicLong();
        List<Thread> jobs = IntStream.range(0, 16)
                .mapToObj(seed -> new Thread(() -> {
                    Random random = new Random(seed);
                    for (int round = 0; round < 50; round++) {
                        try (HeapBudget.Scope job = budget.open()) {
                            long[] uses = random.longs(4, 0, 10 * MB).toArray();
                            for (long bytes : uses) {
                                HeapBudget.use(bytes);
                                most.accumulateAndGet(inUse.addAndGet(bytes), Math::max);
                                LockSupport.parkNanos(10_000);
                            }
                            inUse.addAndGet(-Arrays.stream(uses).sum());
                        }
                    }
                }))
                .toList();
        jobs.forEach(Thread::start);
        await().atMost(Duration.ofMinutes(1)).until(() -> jobs.stream().noneMatch(Thread::isAlive));
        assertThat(most.get())
                .as("the pool, the largest job, and what each has free")
                .isBetween(20 * MB, (20 + 40 + 16) * MB);
    }

    @ParameterizedTest
    @ValueSource(ints = {0, 100, 101, 100_000})
    void aSpoolGivesBackWhatItWasGivenAndLeavesNoFile(int size, @TempDir Path folder) throws IOException {
        byte[] bytes = new byte[size];
        new Random(size).nextBytes(bytes);
        try (Spool spool = new Spool(folder, 100)) {
            spool.output().write(bytes, 0, size / 2);
            spool.output().write(bytes, size / 2, size - size / 2);
            assertThat(spool.input()).hasBinaryContent(bytes);
            assertThat(spool.input()).hasBinaryContent(bytes);
        }
        assertThat(folder).isEmptyDirectory();
    }

    @Test
    void aLargeJobOfAJuniorBudgetIsNeverWaitedForAndBeginsAgain() {
        HeapBudget junior = new HeapBudget(5 * MB, budget);
        AtomicInteger starts = new AtomicInteger();
        Thread background = new Thread(() -> {
            try (HeapBudget.Scope job = junior.open()) {
                HeapBudget.repeatable(() -> {
                    HeapBudget.use(300 * MB);
                    starts.incrementAndGet();
                    for (long turn = 0; starts.get() == 1; turn++) {
                        HeapBudget.giveWay(turn);
                    }
                });
            }
        });
        background.setDaemon(true);
        background.start();
        await().until(() -> starts.get() == 1);
        try (HeapBudget.Scope job = budget.open()) {
            HeapBudget.use(300 * MB);
            await().until(() -> background.getState() == Thread.State.WAITING);
            assertThat(starts).hasValue(1);
        }
        await().until(() -> !background.isAlive());
        assertThat(starts).hasValue(2);
    }
}
