package frontier.runner.wire;

import java.io.BufferedOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.OutputStream;

/** Sends requests. {@link RequestReader} is its inverse. */
public final class RequestWriter {
    static final int LOAD = 1;
    static final int BEGIN = 2;
    static final int SOLVE = 3;

    private final DataOutputStream out;
    private final SpaceCodec spaces = new SpaceCodec();

    public RequestWriter(OutputStream out) {
        this.out = new DataOutputStream(new BufferedOutputStream(out));
    }

    public void send(Request request) throws IOException {
        if (request instanceof Request.Load load) {
            out.write(LOAD);
            NamedFiles.write(load.program().classes(), out);
            NamedFiles.write(load.program().resources(), out);
        } else if (request instanceof Request.Begin begin) {
            out.write(BEGIN);
            out.writeUTF(begin.className());
            out.writeBoolean(begin.twoWay());
        } else if (request instanceof Request.Solve solve) {
            out.write(SOLVE);
            spaces.write(solve.space(), out);
            out.writeLong(solve.budget().steps());
            out.writeInt(solve.budget().expansions());
        }
        out.flush();
    }
}
