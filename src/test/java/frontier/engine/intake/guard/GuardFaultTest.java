package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import frontier.engine.process.JudgeFault;
import frontier.testing.Java;
import java.util.List;
import org.junit.jupiter.api.Test;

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
}
