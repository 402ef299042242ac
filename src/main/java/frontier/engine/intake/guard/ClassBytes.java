package frontier.engine.intake.guard;

import java.nio.ByteBuffer;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.commons.ClassRemapper;
import org.objectweb.asm.commons.SimpleRemapper;
import org.objectweb.asm.tree.ClassNode;
import org.objectweb.asm.util.CheckClassAdapter;

/** Parses class files that anyone may have made. */
final class ClassBytes {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int MINOR_VERSION_OFFSET = 4;
    private static final int MAJOR_VERSION_OFFSET = 6;

    private ClassBytes() {}

    /** The class without its code, or nothing if the bytes are no class file. */
    static Optional<ClassNode> outline(byte[] bytes) {
        try {
            ClassNode outline = read(bytes, ClassReader.SKIP_CODE);
            boolean named = outline.name != null
                    && !outline.name.contains(".")
                    && outline.interfaces.stream().allMatch(Objects::nonNull)
                    && outline.methods.stream().allMatch(method -> method.name != null && method.desc != null)
                    && outline.fields.stream().allMatch(field -> field.name != null && field.desc != null);
            return named ? Optional.of(outline) : Optional.empty();
        } catch (RuntimeException | StackOverflowError | AssertionError damaged) {
            return Optional.empty();
        }
    }

    /** Whether ASM can copy a class, and its checks pass it: its names, descriptors, labels and the flow of its code. */
    static boolean isWellFormed(byte[] bytes) {
        try {
            ClassWriter writer = new ClassWriter(0);
            read(bytes, 0)
                    .accept(new ClassRemapper(
                            new CheckClassAdapter(writer, true), new SimpleRemapper(Opcodes.ASM9, Map.of())));
            return writer.toByteArray().length > 0;
        } catch (RuntimeException | StackOverflowError | AssertionError damaged) {
            return false;
        }
    }
    /** Marks a class from a newer compiler as Java 17, which most still are in all but number. */
    static byte[] lowered(byte[] original) {
        byte[] bytes = original.clone();
        ByteBuffer header = ByteBuffer.wrap(bytes);
        if (header.getInt(0) != MAGIC) {
            throw new IllegalArgumentException("Not a class file");
        }
        if (Short.toUnsignedInt(header.getShort(MAJOR_VERSION_OFFSET)) >= Opcodes.V17) {
            header.putInt(MINOR_VERSION_OFFSET, Opcodes.V17);
        }
        return bytes;
    }

    static ClassNode read(byte[] original, int options) {
        byte[] bytes = lowered(original);
        ClassNode node = new ClassNode();
        new ClassReader(bytes) {
            private int constants;

            /** Call sites can share one long list of arguments, of which ASM makes a copy for each. */
            @Override
            public Object readConst(int index, char[] buffer) {
                Objects.checkIndex(constants++, bytes.length);
                return super.readConst(index, buffer);
            }

            /** ASM allocates the length that an attribute claims before it looks at the file's. */
            @Override
            public byte[] readBytes(int offset, int length) {
                return super.readBytes(Objects.checkFromIndexSize(offset, length, bytes.length), length);
            }
        }.accept(node, options);
        return node;
    }
}
