package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.engine.process.JudgeFault;
import frontier.testing.Java;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.Handle;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;

class GuardFaultTest {
    @Test
    void aRuleThatFailsOnASoundClassIsTheJudgesFault() {
        Guard guard = new Guard(new Platform(), List.of(type -> {
            throw new IllegalStateException("a bug");
        }));
        ClassFile sound = ClassFile.parse(
                        "First.class", Java.firstAndSecond("", "").get("First.class"))
                .orElseThrow();
        assertThatThrownBy(() -> guard.rewrite(List.of(sound), List.of("First")))
                .isInstanceOf(JudgeFault.class)
                .hasRootCauseMessage("a bug");
    }

    @Test
    void aSmallClassWhoseCallSitesShareALongListIsRefusedAsDamaged() {
        ClassWriter writer = new ClassWriter(0);
        writer.visit(Opcodes.V17, Opcodes.ACC_PUBLIC, "Wide", null, "java/lang/Object", null);
        MethodVisitor method = writer.visitMethod(Opcodes.ACC_STATIC, "m", "()V", null, null);
        Handle bootstrap =
                new Handle(Opcodes.H_INVOKESTATIC, "java/lang/invoke/StringConcatFactory", "x", "()V", false);
        for (int site = 0; site < 300; site++) {
            method.visitInvokeDynamicInsn(
                    "a", "()V", bootstrap, Collections.nCopies(1000, "a").toArray());
        }
        method.visitInsn(Opcodes.RETURN);
        ClassFile wide = ClassFile.parse("Wide.class", writer.toByteArray()).orElseThrow();
        assertThat(new Guard(new Platform())
                        .rewrite(List.of(wide), List.of("Wide"))
                        .failures())
                .hasEntrySatisfying("Wide", failure -> assertThat(failure).contains("is damaged"));
    }
}
