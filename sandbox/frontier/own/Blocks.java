package frontier.own;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.wire.GarbledReplyException;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.EOFException;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.List;

/** Arrays and texts on the pipe of a domain's host. A reader takes no size on trust. */
public final class Blocks {
    private static final int MOST_BYTES = 64 << 20;
    private static final int MOST_TEXTS = 1_000_000;

    private Blocks() {}

    public static void writeInts(int[] numbers, DataOutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Integer.BYTES);
        bytes.asIntBuffer().put(numbers);
        writeBytes(bytes.array(), out);
    }

    public static int[] readInts(DataInputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(readBytes(in, 2 * MOST_BYTES));
        int[] numbers = new int[bytes.limit() / Integer.BYTES];
        bytes.asIntBuffer().get(numbers);
        return numbers;
    }

    public static void writeLongs(long[] numbers, DataOutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate(numbers.length * Long.BYTES);
        bytes.asLongBuffer().put(numbers);
        writeBytes(bytes.array(), out);
    }

    public static long[] readLongs(DataInputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(readBytes(in, MOST_BYTES));
        long[] numbers = new long[bytes.limit() / Long.BYTES];
        bytes.asLongBuffer().get(numbers);
        return numbers;
    }

    static void writeDoubles(double[] numbers, int from, int to, DataOutputStream out) throws IOException {
        ByteBuffer bytes = ByteBuffer.allocate((to - from) * Double.BYTES);
        bytes.asDoubleBuffer().put(numbers, from, to - from);
        writeBytes(bytes.array(), out);
    }

    static double[] readDoubles(DataInputStream in) throws IOException {
        ByteBuffer bytes = ByteBuffer.wrap(readBytes(in, MOST_BYTES));
        double[] numbers = new double[bytes.limit() / Double.BYTES];
        bytes.asDoubleBuffer().get(numbers);
        return numbers;
    }

    public static void writeText(String text, DataOutputStream out) throws IOException {
        writeBytes(text.getBytes(UTF_8), out);
    }

    public static String readText(DataInputStream in) throws IOException {
        return new String(readBytes(in, MOST_BYTES), UTF_8);
    }

    public static void writeTexts(List<String> texts, DataOutputStream out) throws IOException {
        out.writeInt(texts.size());
        for (String text : texts) {
            writeText(text, out);
        }
    }

    public static List<String> readTexts(DataInputStream in) throws IOException {
        List<String> texts = new ArrayList<>();
        int room = MOST_BYTES;
        for (int left = size(in, MOST_TEXTS); left > 0; left--) {
            byte[] bytes = readBytes(in, room);
            room -= bytes.length;
            texts.add(new String(bytes, UTF_8));
        }
        return texts;
    }

    static void writeBytes(byte[] bytes, DataOutputStream out) throws IOException {
        out.writeInt(bytes.length);
        out.write(bytes);
    }

    /** It takes memory only for the bytes that do arrive. */
    static byte[] readBytes(DataInputStream in, int most) throws IOException {
        int size = size(in, most);
        byte[] bytes = in.readNBytes(size);
        if (bytes.length < size) {
            throw new EOFException();
        }
        return bytes;
    }

    private static int size(DataInputStream in, int most) throws IOException {
        int size = in.readInt();
        require(size >= 0 && size <= most, "an oversized reply");
        return size;
    }

    public static void require(boolean condition, String problem) throws GarbledReplyException {
        if (!condition) {
            throw new GarbledReplyException(problem);
        }
    }
}
