package frontier.testing;

import frontier.child.ChildJvms;
import frontier.files.Zips;
import frontier.intake.Intake;
import frontier.intake.Upload;
import frontier.judge.Judge;
import frontier.judge.References;
import frontier.judge.report.Report;
import frontier.pool.Confinement;
import frontier.pool.Pool;
import frontier.problemset.ProblemSet;
import java.util.Map;
import org.junit.jupiter.api.extension.AfterAllCallback;
import org.junit.jupiter.api.extension.BeforeAllCallback;
import org.junit.jupiter.api.extension.ExtensionContext;

/** A judge with a pool of locked JVMs, for the length of one test class. */
public final class RealJudge implements BeforeAllCallback, AfterAllCallback {
    private final References references = new References();
    private ChildJvms jvms;
    private Pool pool;

    @Override
    public void beforeAll(ExtensionContext context) {
        jvms = ChildJvms.temporary();
        pool = new Pool(jvms, Confinement.LOCKED, 1);
    }

    public Report grade(ProblemSet set, Upload upload) {
        return new Judge(new Intake(jvms), pool).grade(set, references, upload);
    }

    /** Grades files as a jar. */
    public Report grade(ProblemSet set, Map<String, byte[]> files) {
        return grade(set, Upload.of("solver.jar", Zips.pack(files)));
    }

    @Override
    public void afterAll(ExtensionContext context) {
        pool.close();
        jvms.close();
    }
}
