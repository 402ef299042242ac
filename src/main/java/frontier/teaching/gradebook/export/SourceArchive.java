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
import frontier.teaching.assignment.Standing;
import frontier.teaching.course.Courses;
import frontier.teaching.course.Enrolment;
import frontier.teaching.gradebook.Grade;
import frontier.teaching.gradebook.Gradebook;
import frontier.teaching.gradebook.PartGrade;
import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.function.LongFunction;
import java.util.stream.Collectors;
import java.util.zip.ZipEntry;
import java.util.zip.ZipOutputStream;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;

/** The sources that count, as JPlag and MOSS take them: one flat folder a team, and the starter code beside them. */
public record SourceArchive(DSLContext sql, Courses courses, SetVersions versions, Gradebook gradebook) {

    /** A larger file is put aside unread. Its syntax tree could fill the heap, and no one typed it. */
    private static final int MOST_PARSED_BYTES = 1 << 20;

    private static final int HEAP_BYTES_A_BYTE = 60;
    private static final int TEXT_BYTES_A_BYTE = 4;
    private static final int MOST_NAME_CHARS = 100;

    /** Writes a zip, one student at a time. */
    public void write(Assignment assignment, OutputStream out) throws IOException {
        try (JavaSyntax syntax = new JavaSyntax()) {
            write(assignment, new Contents(new ZipOutputStream(out), syntax, new HashSet<>(), new StringBuilder()));
        }
    }

    private void write(Assignment assignment, Contents zip) throws IOException {
        try (HeapBudget.Scope memory = HeapBudget.part()) {
            zip.addSources("starter/", versions.files(assignment.versionId()).under("starter/"));
        }
        LongFunction<Grade> grades = gradebook.all(assignment);
        StringBuilder without = new StringBuilder();
        StringBuilder waiting = new StringBuilder();
        // A team's members would otherwise be found to have copied from each other.
        Map<Long, List<String>> counting = new LinkedHashMap<>();
        for (Enrolment student : courses.students(sql, assignment.course())) {
            PartGrade code =
                    grades.apply(student.account().id()).part(Assignment.CODE).orElse(null);
            PartGrade.Attempt attempt = code == null ? null : code.counting();
            String login = student.account().login();
            if (code != null && !code.pending().isEmpty()) {
                waiting.append(login).append('\n');
            } else if (attempt != null) {
                counting.computeIfAbsent(attempt.id(), any -> new ArrayList<>()).add(login);
            }
        }
        for (Map.Entry<Long, List<String>> team : counting.entrySet()) {
            try (HeapBudget.Scope memory = HeapBudget.part()) {
                String folder =
                        team.getValue().stream().map(SourceArchive::safe).collect(Collectors.joining("+"));
                if (zip.addSources(
                                zip.unique("submissions/" + StringUtils.left(folder, MOST_NAME_CHARS), "/"),
                                sources(team.getKey()))
                        == 0) {
                    team.getValue().forEach(login -> without.append(login).append('\n'));
                }
            }
        }
        zip.addList("not-graded-yet.txt", waiting);
        zip.addList("without-source.txt", without);
        zip.addList("not-compiled.txt", zip.broken);
        zip.out.finish();
    }

    private Map<String, byte[]> sources(long id) {
        SubmissionRecord submission = sql.fetchSingle(SUBMISSION, SUBMISSION.ID.eq(id));
        return Standing.valueOf(submission.getStanding()) == Standing.ERASED
                ? Map.of()
                : Upload.of(submission.getFileName(), StoredFiles.get(sql, submission.getContent()))
                        .sources();
    }

    /** A name that is only a name on every system, and in a shell. */
    private static String safe(String name) {
        return StringUtils.left(name.replaceAll("[^\\p{L}\\p{N}_@.-]|^[.-]|\\.$", "_"), MOST_NAME_CHARS);
    }

    /** The zip as it is written. {@code broken} lists the files that do not parse. */
    private record Contents(ZipOutputStream out, JavaSyntax syntax, Set<String> taken, StringBuilder broken) {
        /** The kit's own files are in every zipped project, and a project often holds a second copy of a file in a jar. */
        int addSources(String folder, Map<String, byte[]> files) throws IOException {
            Set<String> seen = new HashSet<>();
            Map<String, byte[]> chosen = new LinkedHashMap<>();
            for (Map.Entry<String, byte[]> file : files.entrySet()) {
                String path = file.getKey();
                if (path.toLowerCase(Locale.ROOT).endsWith(".java")
                        && !path.contains("frontier/api/")
                        && seen.add(DigestUtils.sha256Hex(file.getValue()))) {
                    String name = StringUtils.substringBeforeLast(path.substring(path.lastIndexOf('/') + 1), ".");
                    chosen.put(unique(folder + safe(name), ".java"), file.getValue());
                }
            }
            // Starting javac takes longer than parsing a file, so they are tried together first.
            boolean allSound = chosen.size() > 1 && parses(chosen.values());
            for (Map.Entry<String, byte[]> file : chosen.entrySet()) {
                addSource(file.getKey(), file.getValue(), allSound || parses(List.of(file.getValue())));
            }
            return chosen.size();
        }

        private boolean parses(Collection<byte[]> sources) throws IOException {
            long bytes = sources.stream().mapToLong(source -> source.length).sum();
            if (bytes > MOST_PARSED_BYTES) {
                return false;
            }
            try (HeapBudget.Scope memory = HeapBudget.part()) {
                HeapBudget.use((HEAP_BYTES_A_BYTE + TEXT_BYTES_A_BYTE) * bytes);
                return syntax.parses(sources.stream().map(Text::decodeLeniently).toList());
            }
        }

        /** JPlag skips a whole student for one file that it cannot parse, which would hide a copier. */
        private void addSource(String path, byte[] content, boolean sound) throws IOException {
            try (HeapBudget.Scope memory = HeapBudget.part()) {
                HeapBudget.use((long) TEXT_BYTES_A_BYTE * content.length);
                broken.append(sound ? "" : path + "\n");
                add(sound ? path : "not-compiled/" + path, Text.decodeLeniently(content));
            }
        }

        String unique(String stem, String ending) {
            String name = stem + ending;
            for (int copy = 2; !taken.add(name.toLowerCase(Locale.ROOT)); copy++) {
                name = stem + "-" + copy + ending;
            }
            return name;
        }

        void addList(String path, StringBuilder lines) throws IOException {
            if (!lines.isEmpty()) {
                add(path, lines.toString());
            }
        }

        private void add(String path, String text) throws IOException {
            out.putNextEntry(new ZipEntry(path));
            out.write(text.getBytes(UTF_8));
        }
    }
}
