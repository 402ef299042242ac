package frontier.app;

import frontier.account.Accounts;
import frontier.account.Credentials;
import frontier.child.ChildJvms;
import frontier.course.Assignments;
import frontier.course.Courses;
import frontier.course.SetVersions;
import frontier.database.DataFolder;
import frontier.database.Database;
import frontier.intake.Intake;
import frontier.judge.Judge;
import frontier.pool.Confinement;
import frontier.pool.Pool;
import frontier.submission.Grader;
import frontier.submission.GradingQueue;
import frontier.submission.Inbox;
import frontier.submission.Results;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;

/** The running judge, without its web pages: every feature, built once, and closed in reverse order. */
public final class Features implements AutoCloseable {
    public final DataFolder folder;
    public final Database database;
    public final Pool pool;
    public final Accounts accounts;
    public final Credentials credentials;
    public final Courses courses;
    public final Assignments assignments;
    public final SetVersions versions;
    public final Inbox inbox;
    public final Results results;
    public final Clock clock;

    private final ChildJvms jvms;
    private final GradingQueue queue;

    public Features(Path dataFolder, int workers, Clock clock) throws IOException {
        this.clock = clock;
        folder = new DataFolder(dataFolder);
        jvms = new ChildJvms(folder.scratch());
        pool = new Pool(jvms, Confinement.LOCKED, workers);
        database = new Database(folder);
        accounts = new Accounts(database, clock);
        credentials = new Credentials(database, clock);
        courses = new Courses(database);
        assignments = new Assignments(database, clock);
        versions = new SetVersions(database);
        Grader grader = new Grader(database, versions, new Judge(new Intake(jvms), pool), clock);
        queue = new GradingQueue(database, grader, workers, clock);
        inbox = new Inbox(database, queue, clock);
        results = new Results(database, courses, assignments, clock);
    }

    /** Starts working through the queue, including what an earlier run left in it. */
    public void startGrading() {
        queue.start();
    }

    @Override
    public void close() throws IOException {
        queue.close();
        pool.close();
        database.close();
        jvms.close();
        folder.close();
    }
}
