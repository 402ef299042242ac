package frontier.app;

import static frontier.database.schema.Tables.GRADING_JOB;
import static frontier.database.schema.Tables.HIDDEN_JOB;
import static frontier.database.schema.Tables.VERIFICATION_JOB;

import frontier.account.Accounts;
import frontier.account.Credentials;
import frontier.account.FirstStart;
import frontier.account.Passwords;
import frontier.assignment.Assignments;
import frontier.assignment.Extensions;
import frontier.assignment.Notices;
import frontier.assignment.SetVersions;
import frontier.backup.NightlyBackups;
import frontier.backup.Restorer;
import frontier.child.ChildJvms;
import frontier.course.AuditLog;
import frontier.course.Courses;
import frontier.database.DataFolder;
import frontier.database.Database;
import frontier.database.DiskSpace;
import frontier.database.Migrations;
import frontier.export.SourceArchive;
import frontier.gradebook.ClassResults;
import frontier.gradebook.Gradebook;
import frontier.gradebook.Marking;
import frontier.gradebook.Requests;
import frontier.grading.Backlog;
import frontier.grading.Grader;
import frontier.grading.GradingQueue;
import frontier.grading.Reports;
import frontier.grading.Stage;
import frontier.grading.Workers;
import frontier.intake.Intake;
import frontier.judge.Judge;
import frontier.leaderboard.BoardControls;
import frontier.leaderboard.Leaderboards;
import frontier.memory.HeapBudget;
import frontier.pool.Confinement;
import frontier.pool.Pool;
import frontier.publishing.Drafts;
import frontier.publishing.Publisher;
import frontier.publishing.Verification;
import frontier.queue.Jobs;
import frontier.refusal.Typed;
import frontier.regrade.Changeover;
import frontier.regrade.Previews;
import frontier.regrade.Regrades;
import frontier.roster.JoinCodes;
import frontier.roster.Memberships;
import frontier.roster.PasswordLinks;
import frontier.roster.RosterImports;
import frontier.settings.Settings;
import frontier.submission.Inbox;
import frontier.submission.Quota;
import frontier.submission.Results;
import java.io.IOException;
import java.lang.management.ManagementFactory;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** The running judge, without its web pages: every feature, built once, and closed in reverse order. */
public final class Features implements AutoCloseable {
    /** Each has a sandbox of its own, beside those of the workers. */
    private static final int MOST_HIDDEN_THREADS = 4;

    public final Settings settings;

    /** Tells this process from the other workers. */
    public final String name;

    public final Clock clock;
    public final DataFolder folder;
    public final Database database;
    public final HeapBudget heap = new HeapBudget(Runtime.getRuntime().maxMemory() / 8);

    /** Apart, so that nothing that a student can time waits for memory that their hidden runs hold. */
    private final HeapBudget hiddenHeap = new HeapBudget(Runtime.getRuntime().maxMemory() / 32, heap);

    public final Pool pool;
    public final Judge judge;

    public final Accounts accounts;
    public final Credentials credentials;
    public final Passwords passwords;
    public final FirstStart firstStart;

    public final AuditLog audit;
    public final Courses courses;
    public final Memberships memberships;
    public final RosterImports rosterImports;
    public final PasswordLinks passwordLinks;
    public final JoinCodes joinCodes;

    public final Extensions extensions;
    public final Assignments assignments;
    public final SetVersions versions;
    public final Notices notices;

    public final GradingQueue queue;
    public final Reports reports;
    public final Quota quota;
    public final Inbox inbox;
    public final Results results;

    public final Gradebook gradebook;
    public final Marking marking;
    public final Requests requests;
    public final ClassResults classResults;
    public final SourceArchive sources;
    public final BoardControls boardControls;
    public final Leaderboards leaderboards;

    public final Regrades regrades;
    public final Drafts drafts;
    public final Publisher publisher;

    public final DiskSpace disk;
    public final Workers workers;
    public final Backlog backlog;
    public final NightlyBackups backups;

    private final Chores chores = new Chores();
    private final ChildJvms jvms;
    private final Jobs gradingJobs;
    private final Jobs hiddenJobs;
    private final Jobs verificationJobs;

    public Features(Settings settings, Clock clock) throws IOException {
        this.settings = settings;
        this.clock = clock;
        folder = new DataFolder(settings.folder);
        name = StringUtils.abbreviateMiddle(
                StringUtils.substringAfter(ManagementFactory.getRuntimeMXBean().getName(), "@") + ":" + settings.folder,
                "...",
                Typed.MOST_LINE_CHARS);
        database = open(folder, settings);
        disk = new DiskSpace(settings);
        jvms = new ChildJvms(folder.scratch());
        pool = new Pool(jvms, Confinement.LOCKED, settings.workers);
        judge = new Judge(new Intake(jvms), pool);
        gradingJobs = new Jobs(database, GRADING_JOB);
        hiddenJobs = new Jobs(database, HIDDEN_JOB);
        verificationJobs = new Jobs(database, VERIFICATION_JOB);

        accounts = new Accounts(database, clock);
        credentials = new Credentials(database, clock);
        passwords = new Passwords(database, credentials);
        firstStart = new FirstStart(database, accounts, passwords);

        audit = new AuditLog(database, clock);
        courses = new Courses(database, credentials, audit);
        memberships = new Memberships(database, accounts, credentials, courses, audit, clock);
        rosterImports = new RosterImports(database, accounts, courses, memberships, audit);
        passwordLinks = new PasswordLinks(database, credentials, courses, audit);
        joinCodes = new JoinCodes(database, accounts, passwords, courses, audit);

        extensions = new Extensions(database, audit);
        assignments = new Assignments(database, extensions, audit, clock);
        versions = new SetVersions(database);
        notices = new Notices(database, clock);

        queue = new GradingQueue(database, gradingJobs, hiddenJobs, clock);
        reports = new Reports(database, clock);
        quota = new Quota(database, clock);
        inbox = new Inbox(database, assignments, versions, queue, quota, clock);
        results = new Results(database, assignments, extensions, reports, clock);

        gradebook = new Gradebook(database, assignments, extensions, versions, clock);
        marking = new Marking(database, courses, gradebook, notices, audit, clock);
        requests = new Requests(database, notices, audit, clock);
        classResults = new ClassResults(database, courses, gradebook, reports);
        sources = new SourceArchive(database, courses, versions, gradebook);
        boardControls = new BoardControls(database, notices, audit, clock);
        leaderboards = new Leaderboards(database, assignments, extensions, versions, boardControls, clock);

        Previews previews = new Previews(courses, versions, gradebook);
        Changeover changeover = new Changeover(queue, previews, courses, notices, clock);
        regrades = new Regrades(database, assignments, versions, queue, previews, changeover, audit, clock);
        drafts = new Drafts(database, verificationJobs, audit, clock);
        publisher = new Publisher(database, assignments, versions, regrades, changeover, gradingJobs, audit);

        workers = new Workers(database, clock);
        backlog = new Backlog(database, queue, audit);
        backups = new NightlyBackups(database, settings, clock);
        chores.every(Duration.ofSeconds(1), "maintain the database", database::maintain);
    }

    private static Database open(DataFolder folder, Settings settings) throws IOException {
        try {
            Restorer.requireNoneUnfinished(folder, settings);
            return Migrations.openUpgraded(folder, settings);
        } catch (RuntimeException e) {
            folder.close();
            throw e;
        }
    }

    /** Starts working through the queue, including what an earlier run left in it, unless this process has no workers. */
    public void startGrading() {
        if (settings.workers > 0) {
            startGrading(Stage.VISIBLE);
            startGrading(Stage.HIDDEN);
            Verification verification =
                    new Verification(database, versions, verificationJobs, folder.scratch(), settings.verifyLimit);
            verificationJobs.start(name, Verification.THREADS, verification::verify);
            chores.every(
                    Workers.REPORT_INTERVAL,
                    "report to the database",
                    () -> workers.report(name, settings.workers, pool.problem().orElse("")));
        }
    }

    /** Starts on the jobs of one stage alone. */
    public void startGrading(Stage stage) {
        boolean hidden = stage == Stage.HIDDEN;
        Grader grader = new Grader(
                stage,
                database,
                versions,
                hidden ? new Judge(new Intake(jvms), pool.background()) : judge,
                pool,
                queue,
                reports);
        (hidden ? hiddenJobs : gradingJobs)
                .start(name, hidden ? Math.min(settings.workers, MOST_HIDDEN_THREADS) : settings.workers, id -> {
                    try (HeapBudget.Scope memory = (hidden ? hiddenHeap : heap).open()) {
                        grader.grade(id);
                    }
                });
    }

    public void startBackups() {
        chores.every(Duration.ofMinutes(1), "make the nightly backup", backups::makeIfDue);
    }

    @Override
    public void close() throws IOException {
        // Together, so that they drain in one wait.
        List<CompletableFuture<Void>> stopping = Stream.of(gradingJobs, hiddenJobs, verificationJobs)
                .map(jobs -> CompletableFuture.runAsync(jobs::close, work -> new Thread(work).start()))
                .toList();
        stopping.forEach(CompletableFuture::join);
        chores.close();
        try (folder;
                jvms;
                database;
                pool) {
            workers.leave(name);
        }
    }
}
