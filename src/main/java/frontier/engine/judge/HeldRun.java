package frontier.engine.judge;

import frontier.common.memory.HeapBudget;
import frontier.common.memory.Spool;
import frontier.engine.process.JudgeFault;
import frontier.space.GrowingSpace;
import frontier.space.Space;
import frontier.wire.GarbledReplyException;
import frontier.wire.Reply;
import frontier.wire.ReplyReader;
import frontier.wire.Request;
import frontier.wire.Run;
import java.io.BufferedInputStream;
import java.io.IOException;

/** A run that has ended. Its bulk waits outside the heap until the judge is ready for it. */
public record HeldRun(Request.Work work, Reply reply, Spool bulk) implements AutoCloseable {
    /** About what checking takes for each item. A call on a growing space also numbers the states that it meets. */
    public static final int BYTES_A_VALUE = 100;

    private static final int BYTES_A_CALL = 50;
    private static final int BYTES_A_NUMBERING_CALL = 250;

    /** Waits for the memory that checking it will take. See {@link ReplyReader#readRun}. */
    Run read(Space space) throws GarbledReplyException {
        HeapBudget.use((long) reply.calls() * (space instanceof GrowingSpace ? BYTES_A_NUMBERING_CALL : BYTES_A_CALL)
                + (long) BYTES_A_VALUE * (reply.values() + reply.pathLength()));

        try {
            return new ReplyReader(new BufferedInputStream(bulk.input(), 512))
                    .readRun(work, reply, space, HeapBudget::giveWay);
        } catch (GarbledReplyException e) {
            throw e;
        } catch (IOException e) {
            throw new JudgeFault("A run could not be read back", e);
        }
    }

    /** Its calls, unchecked. */
    int[] calls() {
        try {
            return new ReplyReader(new BufferedInputStream(bulk.input()))
                    .readBulk(reply)
                    .trace()
                    .calls();
        } catch (IOException e) {
            throw new JudgeFault("A run could not be read back", e);
        }
    }

    @Override
    public void close() {
        bulk.close();
    }
}
