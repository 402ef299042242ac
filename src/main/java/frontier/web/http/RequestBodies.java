package frontier.web.http;

import static java.util.Objects.requireNonNull;

import frontier.common.RefusedException;
import frontier.common.memory.Spool;
import frontier.platform.database.DataFolder;
import frontier.platform.database.DiskSpace;
import frontier.teaching.account.Account;
import frontier.teaching.account.Credentials;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicLong;
import org.eclipse.jetty.http.HttpHeader;
import org.eclipse.jetty.io.ByteBufferPool;
import org.eclipse.jetty.io.Content;
import org.eclipse.jetty.server.Handler;
import org.eclipse.jetty.server.Request;
import org.eclipse.jetty.server.Response;
import org.eclipse.jetty.util.BufferUtil;
import org.eclipse.jetty.util.Callback;
import org.jspecify.annotations.Nullable;

/**
 * Receives the whole body of a request before its route runs, on no thread, so that slow senders hold nothing that others
 * need. A body that is refused is read and dropped, within reason: a client that is still sending when the connection closes
 * sees a network error instead of the reply.
 */
public final class RequestBodies extends Handler.Wrapper {
    private static final String REFUSAL = "frontier.refusal";
    private static final String ARRIVED = "frontier.arrived";
    private static final int MOST_BYTES_IN_MEMORY = 16 << 10;
    private static final int BUFFER_BYTES = 32 << 10;

    /** For what one account has in transit, or all senders who are not signed in. It is also the most that is dropped. */
    private static final long MOST_BYTES_A_SENDER = 4 * Forms.MOST_REQUEST_BYTES;

    private static final long NO_ACCOUNT = -1;

    private final Clock clock;
    private final DataFolder folder;
    private final Credentials credentials;
    private final DiskSpace disk;
    private final Map<Long, AtomicLong> bytesBySender = new ConcurrentHashMap<>();

    public RequestBodies(Clock clock, DataFolder folder, Credentials credentials, DiskSpace disk) {
        this.clock = clock;
        this.folder = folder;
        this.credentials = credentials;
        this.disk = disk;
    }

    /** Throws whatever kept the request's body from being received. */
    static void requireReceived(Context ctx) {
        RuntimeException refusal = ctx.attribute(REFUSAL);
        if (refusal != null) {
            throw refusal;
        }
    }

    /** When the last byte of a request's body came. */
    public static Instant arrived(Context ctx) {
        return requireNonNull(ctx.attribute(ARRIVED));
    }

    @Override
    public boolean handle(Request request, Response response, Callback callback) throws Exception {
        if (request.getLength() <= 0 && !request.getHeaders().contains(HttpHeader.TRANSFER_ENCODING)) {
            return super.handle(request, response, callback);
        }
        new Arrival(request, response, callback).begin();
        return true;
    }

    private final class Arrival {
        private final Request request;
        private final Response response;
        private final Callback done;
        private final Spool body = new Spool(folder.scratch(), MOST_BYTES_IN_MEMORY);
        private @Nullable AtomicLong inTransit;
        private @Nullable RuntimeException refusal;
        private long received;
        private long counted;

        Arrival(Request request, Response response, Callback callback) {
            this.request = request;
            this.response = response;
            done = Callback.from(this::release, callback);
        }

        void begin() {
            if (request.getLength() > Forms.MOST_REQUEST_BYTES) {
                refusal = Forms.tooLarge();
                if (request.getHeaders().contains(HttpHeader.EXPECT) || request.getLength() > MOST_BYTES_A_SENDER) {
                    dispatch(false);
                    return;
                }
            }
            read();
        }

        private void read() {
            for (Content.Chunk chunk = request.read(); chunk != null; chunk = request.read()) {
                if (Content.Chunk.isFailure(chunk)) {
                    refusal = Forms.notWhole();
                    dispatch(false);
                    return;
                }
                received += chunk.remaining();
                if (refusal == null) {
                    keep(chunk.getByteBuffer());
                }
                chunk.release();
                if (chunk.isLast() || received > MOST_BYTES_A_SENDER) {
                    dispatch(chunk.isLast());
                    return;
                }
            }
            request.demand(this::read);
        }

        private void keep(ByteBuffer bytes) {
            try {
                if (received > Forms.MOST_REQUEST_BYTES) {
                    throw Forms.tooLarge();
                }
                if (received > MOST_BYTES_IN_MEMORY) {
                    requireRoom();
                }
                body.output().write(BufferUtil.toArray(bytes));
            } catch (IOException | RuntimeException e) {
                refusal = DiskSpace.isCauseOf(e)
                        ? DiskSpace.full()
                        : e instanceof RuntimeException own ? own : new IllegalStateException(e);
                release();
            }
        }

        private void requireRoom() {
            if (inTransit == null) {
                long sender = AccessControl.sender(credentials, request)
                        .map(Account::id)
                        .orElse(NO_ACCOUNT);
                inTransit = bytesBySender.computeIfAbsent(sender, any -> new AtomicLong());
            }
            long all = inTransit.addAndGet(received - counted);
            counted = received;
            if (all > MOST_BYTES_A_SENDER) {
                throw RefusedException.tooSoon(
                        "Several large uploads of yours are still arriving.", Duration.ofSeconds(29));
            }
            disk.require(request.getLength());
        }

        private void release() {
            body.close();
            if (inTransit != null) {
                inTransit.addAndGet(-counted);
                counted = 0;
            }
        }

        private void dispatch(boolean readToTheEnd) {
            request.setAttribute(ARRIVED, clock.instant());
            request.setAttribute(REFUSAL, refusal);
            if (!readToTheEnd) {
                response.getHeaders().put(HttpHeader.CONNECTION, "close");
            }
            request.getContext().execute(() -> {
                try {
                    if (!getHandler().handle(withBody(), response, done)) {
                        Response.writeError(request, response, done, HttpStatus.NOT_FOUND.getCode());
                    }
                } catch (Throwable e) {
                    done.failed(e);
                }
            });
        }

        private Request withBody() {
            Content.Source content = Content.Source.from(
                    new ByteBufferPool.Sized(request.getComponents().getByteBufferPool(), false, BUFFER_BYTES),
                    refusal == null ? body.input() : InputStream.nullInputStream());
            return new Request.Wrapper(request) {
                @Override
                public Content.Chunk read() {
                    return content.read();
                }

                @Override
                public void demand(Runnable whenReady) {
                    content.demand(whenReady);
                }

                @Override
                public void fail(Throwable failure) {
                    content.fail(failure);
                }
            };
        }
    }
}
