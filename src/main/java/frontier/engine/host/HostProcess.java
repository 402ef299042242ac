package frontier.engine.host;

import frontier.common.BadFileException;
import frontier.engine.process.JudgeFault;
import frontier.engine.process.RunnerLink;
import frontier.own.Blocks;
import frontier.own.HostCall;
import frontier.own.HostCall.Status;
import frontier.own.OwnProblem;
import frontier.wire.GarbledReplyException;
import frontier.wire.Outcome;
import frontier.wire.Program;
import frontier.wire.Request;
import frontier.wire.RequestWriter;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.locks.Lock;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Supplier;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** The host of one domain. It is started when it is first asked, and again after it has ended. It takes one exchange at a time. */
final class HostProcess {
    /** Steps stop a domain long before this, which is only for work that the meter cannot see. */
    private static final Duration LEAST_CPU = Duration.ofSeconds(60);

    private static final Duration CPU_A_STATE = Duration.ofMillis(2);
    private static final int MOST_FAULT_CHARS = 4000;

    /** One or more calls, with their replies. It is done again from its beginning if a host is lost. */
    @FunctionalInterface
    interface Exchange<T> {
        T on(Line line) throws IOException;
    }

    /** The domain has broken a rule, or with {@code full} has filled the heap. */
    private static final class Refusal extends IOException {
        final boolean full;

        Refusal(String message, boolean full) {
            super(message);
            this.full = full;
        }
    }

    /** The pipes of a running host. */
    record Line(RunnerLink link, DataOutputStream out, DataInputStream in) {
        /** Begins a call that works on about so many states. */
        DataOutputStream begin(HostCall call, long states) throws IOException {
            link.allow(LEAST_CPU.plus(CPU_A_STATE.multipliedBy(states)));
            out.write(call.ordinal());
            return out;
        }

        DataOutputStream begin(HostCall call, long states, OwnProblem problem) throws IOException {
            begin(call, states).writeUTF(problem.className());
            Blocks.writeText(problem.text(), out);
            return out;
        }

        /** Sends the call, and says whether the host had the graph that it was about. */
        boolean isAnswered() throws IOException {
            out.flush();
            Blocks.require(in.readInt() == HostCall.MAGIC, "bytes that are no reply");
            int code = in.readUnsignedByte();
            Blocks.require(code < Status.values().length, "an unknown kind of reply");
            Status status = Status.values()[code];
            if (status == Status.FAULT || status == Status.FULL) {
                throw new Refusal(StringUtils.abbreviate(Blocks.readText(in), MOST_FAULT_CHARS), status == Status.FULL);
            }
            return status == Status.DONE;
        }

        /** Sends a call that must be answered, and gives the values of the reply. */
        DataInputStream reply() throws IOException {
            Blocks.require(isAnswered(), "a reply to another call");
            return in;
        }
    }

    private final DomainHosts hosts;
    private final int heapMegabytes;
    private final Supplier<Program> program;
    private final Lock lock = new ReentrantLock(true);
    private @Nullable Line line;
    private long lastUsed;

    HostProcess(DomainHosts hosts, int heapMegabytes, Supplier<Program> program) {
        this.hosts = hosts;
        this.heapMegabytes = heapMegabytes;
        this.program = program;
    }

    /** Throws {@link DomainFault} if the domain is why there is no answer, or else {@link JudgeFault}. */
    <T> T ask(OwnProblem about, Exchange<T> exchange) {
        lock.lock();
        try {
            if (line != null) {
                try {
                    return attempt(line, exchange);
                } catch (Refusal e) {
                    // Other graphs may have taken the room.
                    if (!e.full) {
                        throw e;
                    }
                }
            }
            return attempt(connect(), exchange);
        } catch (Refusal e) {
            throw new DomainFault(about, e.full ? explainFull(e) : String.valueOf(e.getMessage()), e.full);
        } finally {
            lastUsed = System.nanoTime();
            lock.unlock();
        }
    }

    private String explainFull(Refusal refusal) {
        String method = String.valueOf(refusal.getMessage());
        return "It filled " + heapMegabytes + " MB of memory" + (method.isEmpty() ? "" : ", and was last in " + method)
                + ". Does a list or a cache grow without end? If not, make its states or this instance smaller, or raise"
                + " heapMegabytes.";
    }

    private <T> T attempt(Line open, Exchange<T> exchange) throws Refusal {
        boolean inStep = false;
        try {
            T answer = exchange.on(open);
            open.link.rest();
            inStep = true;
            return answer;
        } catch (Refusal e) {
            throw e;
        } catch (GarbledReplyException e) {
            throw new Refusal("It wrote to the judge's pipe (" + e.getMessage() + ").", false);
        } catch (IOException e) {
            throw explain(open.link.explainLoss());
        } finally {
            if (!inStep) {
                end();
            }
        }
    }

    private static Refusal explain(Outcome.Failed loss) {
        return switch (loss.cause()) {
            case OUT_OF_MEMORY -> new Refusal("", true);
            case TIMED_OUT -> new Refusal("It ran out of processor time. Is there a loop that never ends?", false);
            case OVER_BUDGET -> new Refusal("It wrote to standard error without end.", false);
            default -> new Refusal("It ended the JVM that it ran in.", false);
        };
    }

    private Line connect() {
        RunnerLink link = hosts.start(this, heapMegabytes);
        line = new Line(
                link,
                new DataOutputStream(new BufferedOutputStream(link.requests())),
                new DataInputStream(new BufferedInputStream(link.replies(), 1 << 16)));
        try {
            RequestWriter requests = new RequestWriter(line.out);
            requests.send(new Request.Load(program.get()));
            requests.send(new Request.Host());
            return line;
        } catch (IOException e) {
            end();
            throw new JudgeFault("A domain's host ended as it started", e);
        } catch (RuntimeException e) {
            end();
            throw e;
        }
    }

    /** Starts it on another thread, which then waits for the program. */
    void startAside() {
        Thread starter = new Thread(this::startQuietly, "domain-host-start");
        starter.setDaemon(true);
        starter.start();
    }

    private void startQuietly() {
        lock.lock();
        try {
            if (line == null) {
                connect();
                lastUsed = System.nanoTime();
            }
        } catch (JudgeFault | BadFileException e) {
            // The first question meets the same, and tells of it.
        } finally {
            lock.unlock();
        }
    }

    void endIfIdleFor(Duration time) {
        if (lock.tryLock()) {
            try {
                if (System.nanoTime() - lastUsed >= time.toNanos()) {
                    end();
                }
            } finally {
                lock.unlock();
            }
        }
    }

    private void end() {
        if (line != null) {
            line.link.close();
            line = null;
            hosts.ended(this);
        }
    }
}
