package frontier.intake;

import java.nio.ByteBuffer;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.ClassReader;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * One of a submission's classes.
 *
 * @param origin where in the upload it was found
 * @param outline the class without its code
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
record ClassFile(String origin, byte[] bytes, ClassNode outline) {
    private static final int MAGIC = 0xCAFEBABE;
    private static final int MAJOR_VERSION_OFFSET = 6;

    /** Reads a class file. One from a newer compiler is marked as Java 17, which most still are in all but number. */
    static Optional<ClassFile> parse(String origin, byte[] original) {
        try {
            ByteBuffer bytes = ByteBuffer.wrap(original.clone());
            if (bytes.getInt(0) != MAGIC) {
                return Optional.empty();
            }
            if (Short.toUnsignedInt(bytes.getShort(MAJOR_VERSION_OFFSET)) >= Opcodes.V17) {
                bytes.putInt(MAJOR_VERSION_OFFSET - 2, Opcodes.V17);
            }
            ClassNode outline = new ClassNode();
            new ClassReader(bytes.array()).accept(outline, ClassReader.SKIP_CODE);
            return outline.name == null ? Optional.empty() : Optional.of(new ClassFile(origin, bytes.array(), outline));
        } catch (RuntimeException | StackOverflowError damaged) {
            return Optional.empty();
        }
    }

    /** The binary name, such as {@code search.AStar$Node}. */
    String name() {
        return outline.name.replace('/', '.');
    }

    static String simpleName(String binaryName) {
        return binaryName.substring(Math.max(binaryName.lastIndexOf('.'), binaryName.lastIndexOf('$')) + 1);
    }

    Stream<String> supertypes() {
        return Stream.concat(Stream.ofNullable(outline.superName), outline.interfaces.stream())
                .filter(Objects::nonNull)
                .map(name -> name.replace('/', '.'));
    }

    boolean isConcrete() {
        return (outline.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0;
    }

    boolean hasPlainConstructor() {
        return outline.methods.stream().anyMatch(method -> "<init>".equals(method.name) && "()V".equals(method.desc));
    }
}
