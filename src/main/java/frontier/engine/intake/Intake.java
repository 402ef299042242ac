package frontier.engine.intake;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.api.Domain;
import frontier.common.BadFileException;
import frontier.common.memory.HeapBudget;
import frontier.engine.intake.guard.ClassFile;
import frontier.engine.intake.guard.Guard;
import frontier.engine.intake.guard.Platform;
import frontier.engine.intake.guard.Rewriter;
import frontier.engine.process.ChildJvms;
import frontier.runner.meter.ClassLookups;
import frontier.runner.meter.Services;
import frontier.wire.Program;
import java.nio.file.Path;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prepares uploads for running. Thread-safe. */
public final class Intake {
    /** A class that a task asks for: its simple name, and the interface that it implements. */
    public record Wanted(String simpleName, Class<?> api) {}

    /**
     * A submission as the judge takes it: the files for a runner, and where each task begins.
     *
     * @param note what to add to the message of a failure, since it may be the cause; mostly empty
     * @param reached for each class that was found
     */
    public record Prepared(Program program, Map<Wanted, Entry> entries, String note, Map<Wanted, Reached> reached) {}

    /** About how many copies of a source or a class file are in memory while it is compiled or rewritten. */
    private static final int COPIES = 5;

    private final Compilers compiler;
    private final Path scratch;
    private final Platform platform = new Platform();
    private final byte[] allowedClasses = Guard.allowedClasses().getBytes(UTF_8);
    private final Rewriter guard;

    public Intake(ChildJvms jvms) {
        this(jvms, Guard::new);
    }

    /** Makes an intake with something else in the guard's place, so that tests can try the lock alone. */
    public Intake(ChildJvms jvms, Function<Platform, Rewriter> guard) {
        this.compiler = new Compilers(jvms);
        this.scratch = jvms.folder();
        this.guard = guard.apply(platform);
    }

    /** For a process that lasts: from now on a compiler is kept warm, on some sources like a student's. */
    public void keepWarm(Map<String, byte[]> sources) {
        compiler.keepWarm(sources);
    }

    /** For a command: gets ready for its one upload while it reads the set. */
    public void expect(Upload upload) {
        if (!upload.sources().isEmpty()) {
            compiler.startEarly();
        }
    }

    /** A private folder for temporary files. */
    public Path scratch() {
        return scratch;
    }

    public Prepared prepare(Upload upload, Collection<Wanted> wanted) {
        return prepare(upload, wanted, CompiledDomain.NONE);
    }

    /** The same for a set with a domain of its own, which the upload is compiled against and cannot replace. */
    public Prepared prepare(Upload upload, Collection<Wanted> wanted, CompiledDomain domain) {
        HeapBudget.use(COPIES
                * Stream.concat(upload.sources().values().stream(), upload.classes().values().stream())
                        .mapToLong(file -> file.length)
                        .sum());
        Classes classes = new Classes(upload.classes(), platform);
        Map<Wanted, Entry> entries = new HashMap<>();
        List<String> clashes = List.of();
        try {
            if (!upload.sources().isEmpty()) {
                classes.replaceWith(compiler.compile(upload.sources(), classes.bytes(), domain.classes()));
            }
            clashes = classes.yieldTo(domain.classes());
            Set<String> names = wanted.stream().map(Wanted::simpleName).collect(Collectors.toSet());
            wanted.forEach(
                    task -> entries.put(task, new EntryFinder(classes, task.simpleName(), task.api(), names).find()));
        } catch (CompilerProcess.OverwhelmedException e) {
            Entry failed = new Entry.Unusable("The compiler ran out of memory or time on these sources."
                    + " Leave out generated files, or upload a jar of compiled classes without the sources.");
            wanted.forEach(task -> entries.put(task, failed));
        }
        List<String> starts = entries.values().stream()
                .flatMap(entry -> entry instanceof Entry.Found found ? Stream.of(found.className()) : Stream.empty())
                .distinct()
                .toList();
        Stream<String> providers = upload.resources().entrySet().stream()
                .filter(file -> file.getKey().contains(Services.FOLDER))
                .flatMap(file -> Services.namesIn(file.getValue()).stream());
        Guard.Guarded guarded = guard.rewrite(
                classes.all(), Stream.concat(starts.stream(), providers).toList());
        entries.replaceAll((task, entry) -> {
            String failure =
                    entry instanceof Entry.Found found ? guarded.failures().get(found.className()) : null;
            return failure == null ? entry : new Entry.Unusable(failure);
        });
        // Files take up the solver's heap, and a zipped project holds many that it never reads.
        Map<String, byte[]> resources = new HashMap<>(guarded.readsResources() ? upload.resources() : Map.of());
        resources.put(ClassLookups.ALLOWED_CLASSES, allowedClasses);
        Map<String, byte[]> all = new HashMap<>(guarded.classes());
        all.putAll(domain.program().classes());
        String note = SourceEncoding.note(upload.sources())
                + (clashes.isEmpty()
                        ? ""
                        : "\nThe assignment's domain has a class named " + String.join(" and ", clashes)
                                + ", which is used in place of yours. Rename yours.");
        Program program = new Program(all, resources, domain.program().domain());
        Reach reach = new Reach(program, guarded.names());
        Map<Wanted, Reached> reached = new HashMap<>();
        entries.forEach((task, entry) -> {
            if (entry instanceof Entry.Found found) {
                reached.put(task, reach.of(found.className(), task.api()));
            }
        });
        return new Prepared(program, entries, note, reached);
    }

    /** Compiles and guards a set's own domain, given its sources by path. Throws {@link BadFileException} if it cannot. */
    public CompiledDomain prepareDomain(Map<String, byte[]> sources) {
        Classes classes = new Classes(Map.of(), platform);
        try {
            classes.replaceWith(compiler.compile(sources, Map.of(), Map.of()));
        } catch (CompilerProcess.OverwhelmedException e) {
            throw new BadFileException(
                    CompiledDomain.FOLDER, "the compiler ran out of memory or time on these sources.");
        }
        Guard.Guarded guarded = guard.rewrite(classes.all(), classes.bytes().keySet());
        List<String> problems = Stream.concat(
                        classes.broken().values().stream().map(errors -> CompiledDomain.FOLDER + errors),
                        guarded.failures().values().stream().map(failure -> CompiledDomain.FOLDER + ": " + failure))
                .distinct()
                .toList();
        if (!problems.isEmpty()) {
            throw new BadFileException(problems);
        }
        Map<String, byte[]> resources = Map.of(ClassLookups.ALLOWED_CLASSES, allowedClasses);
        List<String> domains = classes.all().stream()
                .filter(type -> type.isConcrete() && classes.implementsApi(type, Domain.class))
                .map(ClassFile::name)
                .toList();
        return new CompiledDomain(
                classes.bytes(),
                new Program(
                        guarded.classes(),
                        resources,
                        Set.copyOf(guarded.classes().keySet())),
                domains);
    }
}
