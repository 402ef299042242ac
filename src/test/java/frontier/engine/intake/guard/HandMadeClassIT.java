package frontier.engine.intake.guard;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.TaskReport;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.runner.meter.Meter;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.Map;
import java.util.function.Consumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.objectweb.asm.ClassWriter;
import org.objectweb.asm.ConstantDynamic;
import org.objectweb.asm.Handle;
import org.objectweb.asm.Label;
import org.objectweb.asm.MethodVisitor;
import org.objectweb.asm.Opcodes;
import org.objectweb.asm.Type;

/** Class files that javac would never write. First calls {@code Trick.run()}, whose body each test makes. */
class HandMadeClassIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    private static final ProblemSet SET = Sets.read(Sets.twoTasks("steps: 1000000,"), Map.of());
    private static final Handle EXIT = new Handle(Opcodes.H_INVOKESTATIC, "java/lang/System", "exit", "(I)V", false);
    private static final String LOOKUP = "(Ljava/lang/invoke/MethodHandles$Lookup;Ljava/lang/String;";

    private static byte[] classWith(
            String name, int version, String method, String descriptor, Consumer<MethodVisitor> body) {
        ClassWriter type = new ClassWriter(0);
        type.visit(version, Opcodes.ACC_PUBLIC, name, null, "java/lang/Object", null);
        MethodVisitor code = type.visitMethod(Opcodes.ACC_PUBLIC | Opcodes.ACC_STATIC, method, descriptor, null, null);
        body.accept(code);
        code.visitInsn(Opcodes.RETURN);
        code.visitMaxs(4, 4);
        return type.toByteArray();
    }

    private static Map<String, byte[]> withTrick(int version, Consumer<MethodVisitor> body) {
        Map<String, byte[]> files = Java.compile(Map.of(
                "First.java",
                Java.solver("First", "Trick.run();", ""),
                "Trick.java",
                "class Trick { static void run() {} }"));
        files.put("Trick.class", classWith("Trick", version, "run", "()V", body));
        return files;
    }

    private static void expect(Map<String, byte[]> files, Verdict verdict, String message) {
        TaskReport task = JUDGE.grade(SET, files).tasks().get(0);
        assertThat(task.verdict()).as(task.message()).isEqualTo(verdict);
        assertThat(task.message()).contains(message);
    }

    @Test
    void aMethodHandleConstant() {
        expect(withTrick(Opcodes.V17, code -> code.visitLdcInsn(EXIT)), Verdict.FORBIDDEN, "method handle");
    }

    @Test
    void aDynamicConstantThatCallsAMethod() {
        Handle invoke = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/invoke/ConstantBootstraps",
                "invoke",
                LOOKUP + "Ljava/lang/Class;Ljava/lang/invoke/MethodHandle;[Ljava/lang/Object;)Ljava/lang/Object;",
                false);
        ConstantDynamic constant = new ConstantDynamic("x", "Ljava/lang/Object;", invoke, EXIT, 0);
        expect(withTrick(Opcodes.V17, code -> code.visitLdcInsn(constant)), Verdict.FORBIDDEN, "dynamic constant");
    }

    @Test
    void aBootstrapMethodOfItsOwn() {
        Handle own = new Handle(
                Opcodes.H_INVOKESTATIC,
                "Trick",
                "link",
                LOOKUP + "Ljava/lang/invoke/MethodType;)Ljava/lang/invoke/CallSite;",
                false);
        expect(
                withTrick(Opcodes.V17, code -> code.visitInvokeDynamicInsn("go", "()V", own)),
                Verdict.FORBIDDEN,
                "javac");
    }

    @Test
    void aForbiddenMethodPosingAsARecordsGetter() {
        Handle methods = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/runtime/ObjectMethods",
                "bootstrap",
                LOOKUP
                        + "Ljava/lang/invoke/TypeDescriptor;Ljava/lang/Class;Ljava/lang/String;[Ljava/lang/invoke/MethodHandle;)Ljava/lang/Object;",
                false);
        Handle barred = new Handle(
                Opcodes.H_INVOKESTATIC,
                "java/lang/System",
                "mapLibraryName",
                "(Ljava/lang/String;)Ljava/lang/String;",
                false);
        Consumer<MethodVisitor> body = code -> {
            code.visitLdcInsn("LC_ALL");
            code.visitInvokeDynamicInsn(
                    "hashCode", "(Ljava/lang/String;)I", methods, Type.getType(String.class), "x", barred);
        };
        expect(withTrick(Opcodes.V17, body), Verdict.FORBIDDEN, "java.lang.System.mapLibraryName");
    }

    @Test
    void aLoopMadeOfAHandlerThatCoversItself() {
        Consumer<MethodVisitor> body = code -> {
            Label start = new Label();
            Label end = new Label();
            code.visitTryCatchBlock(start, end, start, null);
            code.visitInsn(Opcodes.ACONST_NULL);
            code.visitLabel(start);
            code.visitInsn(Opcodes.ATHROW);
            code.visitLabel(end);
        };
        expect(withTrick(Opcodes.V1_5, body), Verdict.OVER_BUDGET, "1,000,000 steps");
    }

    @Test
    void aLoopMadeOfASwitch() {
        Consumer<MethodVisitor> body = code -> {
            Label start = new Label();
            code.visitLabel(start);
            code.visitInsn(Opcodes.ICONST_0);
            code.visitLookupSwitchInsn(start, new int[0], new Label[0]);
        };
        expect(withTrick(Opcodes.V1_5, body), Verdict.OVER_BUDGET, "1,000,000 steps");
    }

    @Test
    void anOldLibraryWithSubroutinesRuns() {
        Consumer<MethodVisitor> body = code -> {
            Label subroutine = new Label();
            code.visitJumpInsn(Opcodes.JSR, subroutine);
            code.visitInsn(Opcodes.RETURN);
            code.visitLabel(subroutine);
            code.visitVarInsn(Opcodes.ASTORE, 0);
            code.visitVarInsn(Opcodes.RET, 0);
        };
        expect(withTrick(Opcodes.V1_4, body), Verdict.ACCEPTED, "");
    }

    @Test
    void codeThatDoesNotVerify() {
        expect(withTrick(Opcodes.V17, code -> code.visitInsn(Opcodes.POP)), Verdict.EXCEPTION, "VerifyError");
    }

    @Test
    void aMeterOfItsOwnIsIgnored() {
        Map<String, byte[]> files = Java.firstAndSecond("while (true) {}", "");
        String meter = Type.getInternalName(Meter.class);
        files.put(meter + ".class", classWith(meter, Opcodes.V17, "charge", "(I)V", code -> {}));
        expect(files, Verdict.OVER_BUDGET, "1,000,000 steps");
    }

    @Test
    void anApiOfItsOwnIsIgnored() {
        Map<String, byte[]> files = Java.firstAndSecond("", "");
        files.put(
                "frontier/api/Answer.class", classWith("frontier/api/Answer", Opcodes.V17, "path", "()V", code -> {}));
        expect(files, Verdict.ACCEPTED, "");
    }

    @ParameterizedTest
    @CsvSource({"java/lang/System, console", "sun/misc/Unsafe, getUnsafe"})
    void aJdkClassOfItsOwnDoesNotExcuseTheRealOne(String owner, String method) {
        String descriptor = method.equals("console") ? "()Ljava/io/Console;" : "()Lsun/misc/Unsafe;";
        Map<String, byte[]> files = withTrick(
                Opcodes.V17, code -> code.visitMethodInsn(Opcodes.INVOKESTATIC, owner, method, descriptor, false));
        files.put(owner + ".class", classWith(owner, Opcodes.V17, method, descriptor, code -> {}));
        expect(files, Verdict.FORBIDDEN, method);
    }
}
