package frontier.engine.process;

import java.util.List;

/** Options for the JIT compilers of JVMs that seldom last a minute. At its defaults the optimising one takes a whole core. */
public final class JitOptions {
    /** The optimising compiler waits for 25 times the usual use of a method, so it spends nothing on code that only starts a JVM. */
    public static final List<String> LATE = List.of(
            "-XX:Tier4InvocationThreshold=125000",
            "-XX:Tier4MinInvocationThreshold=15000",
            "-XX:Tier4CompileThreshold=375000",
            "-XX:Tier4BackEdgeThreshold=1000000");

    /** It skips its dearest passes. Until it has a method, that counts only its calls and their targets, and so is quick. */
    static final List<String> LIGHT = List.of(
            "-XX:LoopOptsCount=5",
            "-XX:-PartialPeelLoop",
            "-XX:-SplitIfBlocks",
            "-XX:InlineSmallCode=1000",
            "-XX:+UnlockDiagnosticVMOptions",
            "-XX:-C1ProfileBranches",
            "-XX:-C1ProfileCheckcasts",
            "-XX:-C1ProfileInlinedCalls");

    /** To follow those, where each task's code is compiled anew. It inlines little, and waits ten times the usual use. */
    static final List<String> FOR_TASKS = List.of(
            "-XX:MaxInlineLevel=3",
            "-XX:FreqInlineSize=100",
            "-XX:InlineSmallCode=500",
            "-XX:-DoEscapeAnalysis",
            "-XX:Tier4InvocationThreshold=50000",
            "-XX:Tier4MinInvocationThreshold=6000",
            "-XX:Tier4CompileThreshold=150000",
            "-XX:Tier4BackEdgeThreshold=400000");

    private JitOptions() {}
}
