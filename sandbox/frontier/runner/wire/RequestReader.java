package frontier.runner.wire;

import java.io.BufferedInputStream;
import java.io.DataInputStream;
import java.io.IOException;
import java.io.InputStream;
import org.jspecify.annotations.Nullable;

/** Receives requests. They come from the judge, so they are trusted. */
public final class RequestReader {
    private final DataInputStream in;
    private final SpaceCodec spaces = new SpaceCodec();

    public RequestReader(InputStream in) {
        this.in = new DataInputStream(new BufferedInputStream(in));
    }

    /** The next request, or null once the judge has hung up. */
    public @Nullable Request next() throws IOException {
        int tag = in.read();
        return switch (tag) {
            case -1 -> null;
            case RequestWriter.LOAD -> new Request.Load(new Program(NamedFiles.read(in), NamedFiles.read(in)));
            case RequestWriter.BEGIN -> new Request.Begin(in.readUTF(), in.readBoolean());
            case RequestWriter.SOLVE -> new Request.Solve(spaces.read(in), new Budget(in.readLong(), in.readInt()));
            default -> throw new IOException("Unknown request " + tag);
        };
    }
}
