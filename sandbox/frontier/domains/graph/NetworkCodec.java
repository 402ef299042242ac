package frontier.domains.graph;

import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Turns a network into bytes and back. Its columns go in blocks, which is many times quicker than number by number. */
final class NetworkCodec {
    /** In numbers. */
    private static final int BLOCK = 8192;

    /** Stands where the first of counted names would. */
    private static final int LISTED = -1;

    private NetworkCodec() {}

    static void write(Network network, DataOutputStream out) throws IOException {
        out.writeInt(network.size());
        if (network.names() instanceof VertexNames.Counted counted) {
            out.writeInt(counted.first());
        } else {
            out.writeInt(LISTED);
            for (int vertex = 0; vertex < network.size(); vertex++) {
                out.writeUTF(network.names().name(vertex));
            }
        }
        write(network.arcs().from(), out);
        write(network.arcs().to(), out);
        write(network.arcs().cost(), out);
        write(network.coordinates(), out);
    }

    static Network read(DataInputStream in) throws IOException {
        return new Network(readNames(in), new Arcs(readInts(in), readInts(in), readDoubles(in)), readDoubles(in));
    }

    private static VertexNames readNames(DataInputStream in) throws IOException {
        int size = in.readInt();
        int first = in.readInt();
        if (first != LISTED) {
            return new VertexNames.Counted(first, size);
        }
        List<String> names = new ArrayList<>(size);
        while (names.size() < size) {
            names.add(in.readUTF());
        }
        return new VertexNames.Listed(names);
    }

    private static void write(int[] column, DataOutputStream out) throws IOException {
        out.writeInt(column.length);
        inBlocks(column.length, Integer.BYTES, (block, at, count) -> {
            ByteBuffer.wrap(block).asIntBuffer().put(column, at, count);
            out.write(block, 0, count * Integer.BYTES);
        });
    }

    private static void write(double[] column, DataOutputStream out) throws IOException {
        out.writeInt(column.length);
        inBlocks(column.length, Double.BYTES, (block, at, count) -> {
            ByteBuffer.wrap(block).asDoubleBuffer().put(column, at, count);
            out.write(block, 0, count * Double.BYTES);
        });
    }

    private static int[] readInts(DataInputStream in) throws IOException {
        int[] column = new int[in.readInt()];
        inBlocks(column.length, Integer.BYTES, (block, at, count) -> {
            in.readFully(block, 0, count * Integer.BYTES);
            ByteBuffer.wrap(block).asIntBuffer().get(column, at, count);
        });
        return column;
    }

    private static double[] readDoubles(DataInputStream in) throws IOException {
        double[] column = new double[in.readInt()];
        inBlocks(column.length, Double.BYTES, (block, at, count) -> {
            in.readFully(block, 0, count * Double.BYTES);
            ByteBuffer.wrap(block).asDoubleBuffer().get(column, at, count);
        });
        return column;
    }

    /** Moves {@code count} numbers of a column, from the place {@code at}, through a block of bytes. */
    @FunctionalInterface
    private interface Transfer {
        void run(byte[] block, int at, int count) throws IOException;
    }

    private static void inBlocks(int length, int bytesEach, Transfer transfer) throws IOException {
        byte[] block = new byte[Math.min(length, BLOCK) * bytesEach];
        for (int at = 0; at < length; at += BLOCK) {
            transfer.run(block, at, Math.min(BLOCK, length - at));
        }
    }
}
