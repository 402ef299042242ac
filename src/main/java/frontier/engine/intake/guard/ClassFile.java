package frontier.engine.intake.guard;

import java.util.Optional;
import java.util.stream.Stream;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.tree.ClassNode;

/**
 * One of a submission's classes.
 *
 * @param origin where in the upload it was found
 * @param outline the class without its code
 */
@SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
public record ClassFile(String origin, byte[] bytes, ClassNode outline) {
    /** Reads a class file, or nothing if it is damaged. */
    public static Optional<ClassFile> parse(String origin, byte[] original) {
        return ClassBytes.outline(original)
                .map(outline -> new ClassFile(origin, ClassBytes.lowered(original), outline));
    }

    /** The binary name, such as {@code search.AStar$Node}. */
    public String name() {
        return outline.name.replace('/', '.');
    }

    public static String simpleName(String binaryName) {
        return binaryName.substring(Math.max(binaryName.lastIndexOf('.'), binaryName.lastIndexOf('$')) + 1);
    }

    /** The binary names of its superclass and interfaces. */
    public Stream<String> supertypes() {
        return Stream.concat(Stream.ofNullable(outline.superName), outline.interfaces.stream())
                .map(name -> name.replace('/', '.'));
    }

    public boolean isConcrete() {
        return (outline.access & (Opcodes.ACC_ABSTRACT | Opcodes.ACC_INTERFACE)) == 0;
    }

    public boolean hasPlainConstructor() {
        return outline.methods.stream()
                .anyMatch(method -> method.name.equals(Member.CONSTRUCTOR) && method.desc.equals("()V"));
    }
}
