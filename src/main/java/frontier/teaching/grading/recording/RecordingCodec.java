package frontier.teaching.grading.recording;

import frontier.engine.judge.trace.Recording;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInput;
import java.io.DataInputStream;
import java.io.DataOutput;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.zip.DeflaterOutputStream;
import java.util.zip.InflaterInputStream;

/** A recording as bytes: a format number, and then its parts, deflated, with each state as a step from the last. */
final class RecordingCodec {
    /** Raise this when the layout changes, or the way in which a domain numbers or packs its states. */
    private static final byte FORMAT = 1;

    private RecordingCodec() {}

    static byte[] write(Recording recording) {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        bytes.write(FORMAT);
        try (DataOutputStream out = new DataOutputStream(new BufferedOutputStream(new DeflaterOutputStream(bytes)))) {
            writeSteps(out, recording.calls());
            out.writeLong(recording.allCalls());
            writeLongs(out, recording.path());
            out.writeInt(recording.allPathStates());
            out.writeInt(recording.faultAt());
            writeLongs(out, recording.marked());
            out.writeInt(recording.labels().size());
            for (String label : recording.labels()) {
                out.writeUTF(label);
            }
            writeSteps(out, recording.estimated());
            for (float estimate : recording.estimates()) {
                out.writeFloat(estimate);
            }
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        return bytes.toByteArray();
    }

    /** Nothing if the bytes have another format. The run can then be made again. */
    static Optional<Recording> read(byte[] bytes) {
        if (bytes.length == 0 || bytes[0] != FORMAT) {
            return Optional.empty();
        }
        InputStream rest = new ByteArrayInputStream(bytes, 1, bytes.length - 1);
        try (DataInputStream in = new DataInputStream(new BufferedInputStream(new InflaterInputStream(rest)))) {
            int[] calls = readSteps(in);
            long allCalls = in.readLong();
            long[] path = readLongs(in);
            int allPathStates = in.readInt();
            int faultAt = in.readInt();
            long[] marked = readLongs(in);
            List<String> labels = new ArrayList<>();
            for (int left = in.readInt(); left > 0; left--) {
                labels.add(in.readUTF());
            }
            int[] estimated = readSteps(in);
            float[] estimates = new float[estimated.length];
            for (int i = 0; i < estimates.length; i++) {
                estimates[i] = in.readFloat();
            }
            return Optional.of(
                    new Recording(calls, allCalls, path, allPathStates, faultAt, marked, labels, estimated, estimates));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static void writeSteps(DataOutput out, int[] values) throws IOException {
        out.writeInt(values.length);
        for (int i = 0; i < values.length; i++) {
            out.writeInt(values[i] - (i == 0 ? 0 : values[i - 1]));
        }
    }

    private static int[] readSteps(DataInput in) throws IOException {
        int[] values = new int[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readInt() + (i == 0 ? 0 : values[i - 1]);
        }
        return values;
    }

    private static void writeLongs(DataOutput out, long[] values) throws IOException {
        out.writeInt(values.length);
        for (long value : values) {
            out.writeLong(value);
        }
    }

    private static long[] readLongs(DataInput in) throws IOException {
        long[] values = new long[in.readInt()];
        for (int i = 0; i < values.length; i++) {
            values[i] = in.readLong();
        }
        return values;
    }
}
