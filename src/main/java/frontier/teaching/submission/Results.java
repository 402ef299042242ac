package frontier.teaching.submission;

import static frontier.platform.database.schema.Tables.GRADING;
import static frontier.platform.database.schema.Tables.HAND_TRACE;
import static frontier.platform.database.schema.Tables.MARK;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;
import static frontier.platform.database.schema.Tables.SUBMISSION;

import frontier.catalog.tasks.trace.HandRuling;
import frontier.catalog.tasks.trace.JudgedSheet;
import frontier.catalog.tasks.trace.Worksheet;
import frontier.engine.judge.report.Report;
import frontier.platform.database.StoredFiles;
import frontier.platform.database.StoredJson;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.PartKind;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Member;
import frontier.teaching.grading.Reports;
import frontier.teaching.grading.Stage;
import frontier.teaching.grading.Status;
import java.time.Clock;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.LongFunction;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.impl.DSL;

/** Reads submissions. All that a student is ever shown of a grading passes through here. */
public record Results(
        DSLContext sql,
        Assignments assignments,
        Extensions extensions,
        SetVersions versions,
        Reports reports,
        Clock clock) {
    /** A student's history shows this many submissions, newest first. */
    public static final int MOST_LISTED = 200;

    /**
     * One submission, for a reader who may see it.
     *
     * @param assignment on its author's terms
     *
     * @param countsHidden whether its verdicts and scores take the hidden instances into account
     * @param gradingId the grading in force, and {@code versionId} its version; both are 0 unless it is code
     */
    public record Detail(
            Member reader,
            Assignment assignment,
            Summary summary,
            boolean countsHidden,
            long gradingId,
            long versionId) {}

    /** The course that a submission belongs to. */
    public Optional<Long> courseOf(long id) {
        Field<Long> course = SUBMISSION.assignment().COURSE_ID;
        return sql.select(course).from(SUBMISSION).where(SUBMISSION.ID.eq(id)).fetchOptional(course);
    }

    /** One student's submissions. Another student gets none. */
    public List<Summary> history(Member reader, Assignment assignment, long authorId) {
        Assignment own = extensions.forStudent(assignment, authorId);
        return rows(reader, assignment, SUBMISSION.ACCOUNT_ID.eq(authorId), MOST_LISTED).stream()
                .map(row -> summary(reader, own, row))
                .toList();
    }

    /** The newest that the reader may see. */
    public List<Summary> latest(Member reader, Assignment assignment, int most) {
        LongFunction<Assignment> own = extensions.forStudents(sql, assignment);
        return rows(reader, assignment, DSL.noCondition(), most).stream()
                .map(row -> summary(reader, own.apply(row.get(SUBMISSION.ACCOUNT_ID)), row))
                .toList();
    }

    /** A submission of the reader's course, if they are its author or staff. */
    public Optional<Detail> find(Member reader, long id) {
        return sql.fetchOptional(SUBMISSION, SUBMISSION.ID.eq(id))
                .map(row -> extensions.forStudent(assignments.get(row.getAssignmentId()), row.getAccountId()))
                .filter(assignment ->
                        assignment.course().id() == reader.course().id())
                .flatMap(assignment -> detail(reader, assignment, SUBMISSION.ID.eq(id)));
    }

    /** The same author's last graded code before this. */
    public Optional<Detail> previous(Detail submission) {
        Summary own = submission.summary();
        Condition graded = submission.countsHidden() ? GRADING.STATUS.eq(Status.GRADED.name()) : Stage.HIDDEN.reached();
        Condition earlier = SUBMISSION.ACCOUNT_ID.eq(own.authorId()).and(SUBMISSION.ID.lt(own.id()));
        return detail(submission.reader(), submission.assignment(), earlier.and(graded));
    }

    /** Nothing until it is graded, and unless it is code. A report can be large, so each call reads it anew. */
    public Optional<Report> report(Detail submission) {
        if (!submission.summary().isCode() || submission.summary().stage() != Summary.Stage.GRADED) {
            return Optional.empty();
        }
        if (!submission.countsHidden()) {
            return visibleReport(submission);
        }
        Report whole = reports.read(submission.gradingId());
        return Optional.of(submission.reader().isStaff() ? whole : whole.forStudent(true));
    }

    /** The report on the visible instances alone, which no reader has to wait for the hidden ones to see. */
    public Optional<Report> visibleReport(Detail submission) {
        Summary summary = submission.summary();
        return summary.isCode() && (summary.stage() == Summary.Stage.GRADED || summary.awaitsHidden())
                ? Optional.of(reports.visible(submission.gradingId()))
                : Optional.empty();
    }
    /** A hand trace as it was handed in. */
    public Optional<Worksheet> worksheet(Detail submission) {
        return judgedSheet(submission).map(JudgedSheet::sheet);
    }

    /** What the judge found of a hand trace, once the reader may see it. */
    public Optional<HandRuling> ruling(Detail submission) {
        return submission.summary().stage() == Summary.Stage.GRADED
                ? judgedSheet(submission).map(JudgedSheet::ruling)
                : Optional.empty();
    }

    private Optional<JudgedSheet> judgedSheet(Detail submission) {
        return sql.fetchOptional(
                        HAND_TRACE,
                        HAND_TRACE.SUBMISSION_ID.eq(submission.summary().id()))
                .map(row -> StoredJson.read(row.getContent(), JudgedSheet.class));
    }

    /** The key among the {@link StoredFiles} of the file as it was uploaded. */
    public String file(Detail submission) {
        return sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission.summary().id()))
                .getContent();
    }

    private Optional<Detail> detail(Member reader, Assignment assignment, Condition which) {
        return rows(reader, assignment, which, 1).stream().findFirst().map(row -> {
            Summary summary = summary(reader, assignment, row);
            boolean countsHidden = countsHidden(reader, assignment);
            return summary.isCode()
                    ? new Detail(
                            reader, assignment, summary, countsHidden, row.get(GRADING.ID), row.get(GRADING.VERSION_ID))
                    : new Detail(reader, assignment, summary, countsHidden, 0, 0);
        });
    }

    private boolean countsHidden(Member reader, Assignment assignment) {
        return reader.isStaff() || assignment.terms().hasReleasedHidden(clock.instant());
    }

    private List<org.jooq.Record> rows(Member reader, Assignment assignment, Condition which, int most) {
        long course = assignment.course().id();
        long own = reader.account().id();
        return sql.select(SUBMISSION.fields())
                .select(GRADING.ID, GRADING.VERSION_ID, GRADING.STATUS, GRADING.FAULT)
                .select(GRADING.SCORE, GRADING.VISIBLE_SCORE, GRADING.MAX_SCORE)
                .select(MEMBERSHIP.FIRST_NAME, MEMBERSHIP.LAST_NAME, MARK.POINTS, HAND_TRACE.EARNED_SHARE)
                .from(SUBMISSION)
                .leftJoin(GRADING)
                .on(GRADING.ID.eq(SUBMISSION.GRADING_IN_FORCE))
                .leftJoin(MARK)
                .on(MARK.SUBMISSION_ID.eq(SUBMISSION.ID))
                .leftJoin(HAND_TRACE)
                .on(HAND_TRACE.SUBMISSION_ID.eq(SUBMISSION.ID))
                .leftJoin(MEMBERSHIP)
                .on(MEMBERSHIP.ACCOUNT_ID.eq(SUBMISSION.ACCOUNT_ID), MEMBERSHIP.COURSE_ID.eq(course))
                .where(SUBMISSION.ASSIGNMENT_ID.eq(assignment.id()), which)
                .and(reader.isStaff() ? DSL.noCondition() : SUBMISSION.ACCOUNT_ID.eq(own))
                .orderBy(SUBMISSION.ID.desc())
                .limit(most)
                .fetch();
    }

    /** 0 if the version in force has no such hand trace. */
    private double tracePoints(Assignment assignment, String part) {
        return versions.set(assignment.versionId()).tasks().stream()
                .filter(task -> task.id().equals(part) && PartKind.of(task) == PartKind.TRACE)
                .mapToDouble(task -> task.scoring().points())
                .sum();
    }

    /** {@code assignment} is on the author's terms. */
    private Summary summary(Member reader, Assignment assignment, org.jooq.Record row) {
        Double score;
        Summary.Stage stage;
        boolean awaitsHidden = false;
        String part = row.get(SUBMISSION.PART);
        Double share = row.get(HAND_TRACE.EARNED_SHARE);
        PartKind kind = PartKind.ofSubmission(part, share);
        Double most = row.get(GRADING.MAX_SCORE);
        if (kind == PartKind.CODE) {
            score = row.get(countsHidden(reader, assignment) ? GRADING.SCORE : GRADING.VISIBLE_SCORE);
            awaitsHidden = score == null && row.get(GRADING.VISIBLE_SCORE) != null;
            boolean running = awaitsHidden || row.get(GRADING.STATUS).equals(Status.RUNNING.name());
            stage = score != null ? Summary.Stage.GRADED : running ? Summary.Stage.RUNNING : Summary.Stage.QUEUED;
        } else {
            Double mark = row.get(MARK.POINTS);
            if (share != null) {
                most = tracePoints(assignment, part);
                mark = HandRuling.score(share, most);
            }
            score = reader.isStaff() || kind.showsMark(assignment, clock.instant()) ? mark : null;
            stage = score == null ? Summary.Stage.RECEIVED : Summary.Stage.GRADED;
        }
        return new Summary(
                row.get(SUBMISSION.ID),
                row.get(SUBMISSION.ACCOUNT_ID),
                (row.get(MEMBERSHIP.FIRST_NAME) + " " + row.get(MEMBERSHIP.LAST_NAME)).strip(),
                part,
                kind,
                row.get(SUBMISSION.FILE_NAME),
                row.get(SUBMISSION.RECEIVED_AT),
                stage,
                score,
                most,
                awaitsHidden,
                kind.isPractice(assignment, row.get(SUBMISSION.RECEIVED_AT), row.get(SUBMISSION.AFTER_RELEASE)),
                reader.isStaff() ? Objects.requireNonNullElse(row.get(GRADING.FAULT), "") : "");
    }
}
