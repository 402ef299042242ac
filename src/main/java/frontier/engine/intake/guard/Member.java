package frontier.engine.intake.guard;

import org.objectweb.asm.Handle;
import org.objectweb.asm.tree.MethodInsnNode;

/**
 * A field or method. Classes are named as in class files, with slashes.
 *
 * @param owner the class that an instruction names or, once resolved, the class that declares it
 */
record Member(String owner, String name, String descriptor) {
    static final String CONSTRUCTOR = "<init>";

    static Member of(MethodInsnNode call) {
        return new Member(call.owner, call.name, call.desc);
    }

    static Member of(Handle handle) {
        return new Member(handle.getOwner(), handle.getName(), handle.getDesc());
    }

    boolean isMethod() {
        return descriptor.startsWith("(");
    }

    Member in(String otherOwner) {
        return new Member(otherOwner, name, descriptor);
    }

    /** As a student would write it. */
    String show() {
        String type = owner.replace('/', '.');
        return name.equals(CONSTRUCTOR) ? "new " + type : type + "." + name;
    }
}
