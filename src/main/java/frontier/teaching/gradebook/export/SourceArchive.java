package frontier.teaching.gradebook.export;

import static frontier.platform.database.schema.Tables.SUBMISSION;
import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Text;
import frontier.common.memory.HeapBudget;
import frontier.engine.intake.Upload;
import frontier.platform.database.StoredFiles;
import frontier.platform.database.schema.tables.records.SubmissionRecord;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Enrolment;
import frontier.teaching.gradebook.Grade;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.gradebook.PartGrade;
import java.io.IOException;
import java.io.OutputStream;
import java.util.HashSet;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;

/** The sources that count, as JPlag and MOSS take them: one flat folder a student, and the starter code beside them. */
public record SourceArchive(DSLContext sql, Courses courses, SetVersions versions, Gradebook gradebook) {

    /** Writes a zip, one student at a time. */
    public void write(Assignment assignment, OutputStream out) throws IOException {
        ZipOutputStream zip = new ZipOutputStream(out);
        Set<String> taken = new HashSet<>();
        try (HeapBudget.Scope memory = HeapBudget.part()) {
            addSources(zip, "starter/", versions.files(assignment.versionId()).under("starter/"), taken);
        }
        LongFunction<Grade> grades = gradebook.all(assignment);
        StringBuilder without = new StringBuilder();
        StringBuilder waiting = new StringBuilder();
        for (Enrolment student : courses.students(sql, assignment.course())) {
            PartGrade code =
                    grades.apply(student.account().id()).part(Assignment.CODE).orElse(null);
            PartGrade.Attempt counting = code == null ? null : code.counting();
            String login = student.account().login();
            if (code == null || counting == null) {
                continue;
            }
            if (!code.pending().isEmpty()) {
                waiting.append(login).append('\n');
                continue;
            }
            try (HeapBudget.Scope memory = HeapBudget.part()) {
                SubmissionRecord submission = sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(counting.id()));
                Upload upload = Upload.of(submission.getFileName(), StoredFiles.get(sql, submission.getContent()));
                if (addSources(zip, unique("submissions/" + safe(login), "/", taken), upload.sources(), taken) == 0) {
                    without.append(login).append('\n');
                }
            }
        }
        if (!waiting.isEmpty()) {
            add(zip, "not-graded-yet.txt", waiting.toString().getBytes(UTF_8));
        }
        if (!without.isEmpty()) {
            add(zip, "without-source.txt", without.toString().getBytes(UTF_8));
        }
        zip.finish();
    }

    /** The kit's own files are in every zipped project, and a project often holds a second copy of a file in a jar. */
    private static int addSources(ZipOutputStream zip, String folder, Map<String, byte[]> files, Set<String> taken)
            throws IOException {
        Set<String> seen = new HashSet<>();
        for (Map.Entry<String, byte[]> file : files.entrySet()) {
            String path = file.getKey();
            if (path.toLowerCase(Locale.ROOT).endsWith(".java")
                    && !path.contains("frontier/api/")
                    && seen.add(DigestUtils.sha256Hex(file.getValue()))) {
                HeapBudget.use(4L * file.getValue().length);
                String name = StringUtils.substringBeforeLast(path.substring(path.lastIndexOf('/') + 1), ".");
                add(
                        zip,
                        unique(folder + safe(name), ".java", taken),
                        Text.decodeLeniently(file.getValue()).getBytes(UTF_8));
            }
        }
        return seen.size();
    }

    /** A name that is only a name on every system, and in a shell. */
    private static String safe(String name) {
        return StringUtils.left(name.replaceAll("[^\\p{L}\\p{N}_@.-]|^[.-]|\\.$", "_"), 100);
    }

    private static String unique(String stem, String ending, Set<String> taken) {
        String name = stem + ending;
        for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
            name = stem + "-" + copy + ending;
        }
        return name;
    }

    private static void add(ZipOutputStream zip, String path, byte[] content) throws IOException {
        zip.putNextEntry(new ZipEntry(path));
        zip.write(content);
    }
}
