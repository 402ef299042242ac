package frontier.teaching.submission;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import frontier.catalog.tasks.trace.HandTrace;
import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.Text;
import frontier.common.Unpacker;
import frontier.common.memory.HeapBudget;
import frontier.engine.intake.Upload;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.PartKind;
import frontier.teaching.assignment.Terms;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** What is refused at the door, because the student can mend it at once. */
final class UploadChecks {
    /** Readers look this far for a PDF's first and last markers. */
    private static final int PDF_MARGIN = 1024;

    /** Comments and strings. One that is never closed runs to the end, so that no text is scanned twice. */
    private static final Pattern NOT_CODE = Pattern.compile("//.*+|(?s:/\\*.*?(?:\\*/|\\z))|\"[^\"\\n]*+\"?");

    private UploadChecks() {}

    static void requirePart(ProblemSet set, String part, int files) {
        if (part.equals(Assignment.CODE)) {
            if (set.codeTasks().isEmpty()) {
                throw RefusedException.invalid("This assignment takes no code.");
            }
        } else if (HandTrace.in(set, part).isPresent()) {
            throw RefusedException.invalid(BadFileException.quote(part)
                    + " is a hand trace, which takes no file. Work it from the assignment's page.");
        } else if (writtenTasks(set).noneMatch(task -> task.id().equals(part))) {
            throw RefusedException.invalid("This assignment has no written task " + BadFileException.quote(part) + ".");
        } else if (files != 1) {
            throw RefusedException.invalid("A written task takes one PDF. Join your files into one.");
        }
    }

    static void require(ProblemSet set, Terms terms, String part, String name, byte[] bytes) {
        if (!part.equals(Assignment.CODE)) {
            requirePdf(name, bytes);
        } else if (isPdf(bytes)
                && !Unpacker.isZip(bytes)
                && writtenTasks(set).findAny().isPresent()) {
            throw new BadFileException(name, "this is a PDF. Hand it in under its written task, apart from the code.");
        } else {
            Upload upload = Upload.of(name, bytes);
            if (terms.sourceRequired()) {
                requireSources(set, name, upload);
            }
        }
    }

    private static Stream<Task> writtenTasks(ProblemSet set) {
        return set.tasks().stream().filter(task -> PartKind.of(task) == PartKind.WRITTEN);
    }

    private static boolean isPdf(byte[] bytes) {
        return new String(bytes, 0, Math.min(PDF_MARGIN, bytes.length), ISO_8859_1).contains("%PDF-");
    }

    private static void requirePdf(String name, byte[] bytes) {
        if (!isPdf(bytes) || Unpacker.isZip(bytes)) {
            throw new BadFileException(
                    name, "this is not a PDF. Export or print your document as a PDF; renaming it is not enough.");
        }
        HeapBudget.use(bytes.length);
        if (!new String(bytes, ISO_8859_1).contains("%%EOF")) {
            throw new BadFileException(
                    name, "this PDF is cut short. Export it again, and wait until it has been saved.");
        }
    }

    /** Sources are compiled in place of their classes, so a task's class that has one is the code that staff can read. */
    private static void requireSources(ProblemSet set, String name, Upload upload) {
        IntStream sizes = upload.sources().values().stream().mapToInt(source -> source.length);
        HeapBudget.use(5L * sizes.max().orElse(0));
        Set<String> declared = new HashSet<>();
        Pattern declaration = Pattern.compile("\\b(?:class|record|enum)\\s+(\\w+)");
        for (byte[] source : upload.sources().values()) {
            String code = NOT_CODE.matcher(Text.decodeLeniently(source)).replaceAll(" ");
            declaration.matcher(code).results().forEach(match -> declared.add(match.group(1)));
        }
        Set<String> compiled = upload.classes().keySet().stream()
                .map(path -> path.replaceAll(".*[/$]|\\.class$", ""))
                .collect(Collectors.toSet());
        List<String> missing = set.codeTasks().stream()
                .map(Task::className)
                .filter(type -> compiled.contains(type) && !declared.contains(type))
                .distinct()
                .toList();
        if (upload.sources().isEmpty() || !missing.isEmpty()) {
            throw new BadFileException(
                    name,
                    "this assignment requires source code, and there is none"
                            + (missing.isEmpty() ? "" : " for " + String.join(", ", missing))
                            + ". Upload your .java files, or a jar or zip that holds them.");
        }
    }
}
