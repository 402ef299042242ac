package frontier.checker;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static java.util.Objects.requireNonNull;

import frontier.common.BadFileException;
import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.host.DomainHosts;
import frontier.engine.intake.Intake;
import frontier.engine.intake.Upload;
import frontier.engine.judge.EarlierRuns;
import frontier.engine.judge.GradingListener;
import frontier.engine.judge.Judge;
import frontier.engine.judge.SubmissionRun;
import frontier.engine.judge.report.Report;
import frontier.engine.judge.report.ReportText;
import frontier.engine.kit.KitContents;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.JudgeFault;
import frontier.engine.process.Pool;
import frontier.engine.process.Relaunch;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.FileUtils;

/** {@code java -jar checker.jar [--debug] [TASK...]}, in a kit's folder. */
public final class Checker {
    private static final Path PROJECT = Path.of("src", "main");
    private static final Path SUBMISSION = Path.of("submission.jar");
    private static final Path RESULTS = Path.of("target", "checker-results.bin");
    private static final String DEBUG = "--debug";

    private Checker() {}

    public static void main(String[] args) throws IOException, ClassNotFoundException {
        if (!List.of(args).contains(DEBUG)) {
            Relaunch.unlessTuned(Checker.class, args);
        }
        // Taken now, since a solver on a thread of this JVM is given a System.out of its own.
        PrintWriter out = new PrintWriter(System.out, true, Charset.defaultCharset());
        int status;
        try {
            status = check(new ArrayList<>(List.of(args)), out) ? 0 : 1;
        } catch (BadFileException | JudgeFault e) {
            out.println(e.getMessage());
            status = 2;
        }
        out.flush();
        System.exit(status);
    }

    private static boolean check(List<String> arguments, PrintWriter out) throws IOException, ClassNotFoundException {
        boolean debug = arguments.remove(DEBUG);
        if (!Files.isDirectory(PROJECT)) {
            throw new BadFileException(
                    PROJECT.toString(), "there is no such folder here. Run the checker in the kit's own folder.");
        }
        // The jar that is judged is the very one to hand in.
        byte[] jar = Zips.pack(projectFiles());
        Upload upload = Upload.of(SUBMISSION.toString(), jar);
        Files.write(SUBMISSION, jar);
        LastResults last = new LastResults(
                RESULTS,
                FileUtils.toFile(
                        Checker.class.getProtectionDomain().getCodeSource().getLocation()));
        Report report;
        try (ChildJvms jvms = ChildJvms.temporary();
                Pool pool = new Pool(jvms, Confinement.TRUSTED, debug ? 0 : Pool.SPARES_FOR_ONE_UPLOAD)) {
            Intake intake = new Intake(jvms);
            intake.expect(upload);
            try (DomainHosts hosts = new DomainHosts(intake, pool)) {
                KitContents kit = KitContents.read(
                        requireNonNull(Checker.class.getResourceAsStream("/" + KitContents.RESOURCE)), hosts::code);
                ProblemSet set = arguments.isEmpty() ? kit.set() : kit.set().only(arguments);
                Judge judge = new Judge(intake, debug ? heap -> new ThreadRunner() : pool);
                try (SubmissionRun run = judge.load(set, kit.references(), () -> upload)) {
                    run.useIdleCores();
                    SubmissionRun.Visible visible =
                            run.visible(new GradingListener() {}, debug ? EarlierRuns.NONE : last);
                    if (!debug) {
                        last.keep(visible);
                    }
                    report = visible.report();
                }
                ReportText.print(report, kit.referenceTitles(), out);
            }
        }
        if (!last.reused().isEmpty()) {
            out.println("These tasks use no code that has changed, so their last results stand: "
                    + String.join(", ", last.reused()) + ".");
        }
        out.println("That is on the visible instances. To hand in, upload " + SUBMISSION.toAbsolutePath());
        return report.allAccepted();
    }

    /** Sources and resources at the paths that Maven would give them, without the kit's copy of the API. */
    private static Map<String, byte[]> projectFiles() {
        Map<String, byte[]> files = new TreeMap<>();
        new Unpacker(path -> !path.startsWith("java/frontier/api/"))
                .folder(PROJECT)
                .forEach((path, content) -> files.put(path.replaceFirst("^(java|resources)/", ""), content));
        return files;
    }
}
