package frontier.intake;

import frontier.child.ChildJvms;
import frontier.runner.wire.Program;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;

/** Prepares uploads for running. */
public final class Intake {
    /** A class that a task asks for: its simple name, and the interface that it implements. */
    public record Wanted(String simpleName, Class<?> api) {}

    /** A submission as the judge takes it: the files for a runner, and where each task begins. */
    public record Prepared(Program program, Map<Wanted, Entry> entries) {}

    private final CompilerProcess compiler;

    public Intake(ChildJvms jvms) {
        compiler = new CompilerProcess(jvms);
    }

    public Prepared prepare(Upload upload, Collection<Wanted> wanted) {
        Classes classes = new Classes(upload.classes());
        Map<Wanted, Entry> entries = new HashMap<>();
        try {
            if (!upload.sources().isEmpty()) {
                classes.replaceWith(compiler.compile(upload.sources(), classes.bytes()));
            }
        } catch (CompilerProcess.OverwhelmedException e) {
            Entry failed = new Entry.Unusable("The compiler ran out of memory or time on these sources."
                    + " Leave out generated files, or upload a jar of compiled classes without the sources.");
            wanted.forEach(task -> entries.put(task, failed));
            return new Prepared(new Program(Map.of(), Map.of()), entries);
        }
        wanted.forEach(task -> entries.put(task, new EntryFinder(classes, task.simpleName(), task.api()).find()));
        return new Prepared(new Program(classes.bytes(), upload.resources()), entries);
    }
}
