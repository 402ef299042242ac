package frontier.catalog.domains.own;

import frontier.common.BadFileException;
import frontier.common.Spelling;
import frontier.engine.extension.Domain;
import frontier.engine.host.DomainFault;
import frontier.engine.host.DomainHosts;
import frontier.engine.host.HostedCode;
import frontier.engine.intake.CompiledDomain;
import frontier.engine.intake.guard.ClassFile;
import frontier.engine.problemset.EntryContext;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.YamlFields;
import frontier.engine.problemset.YamlValue;
import frontier.own.OwnProblem;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** Reads the {@code domain:} entries of one set. */
final class OwnReader implements Domain.Reader {
    static final List<String> KEYS = EntryContext.keys("domain", "text", "cases", "pick", "random", "seed");

    private static final int MOST_SOURCE_BYTES = 1 << 20;
    private static final int MOST_TEXT_CHARS = 4 << 20;

    private final DomainHosts hosts;
    private @Nullable HostedCode code;

    OwnReader(DomainHosts hosts) {
        this.hosts = hosts;
    }

    @Override
    public List<Instance> read(YamlValue entry, EntryContext context) {
        YamlFields fields = entry.fields("an instance of a set's own domain", KEYS);
        boolean fromFile = fields.optional("cases").isPresent();
        if (fromFile == fields.optional("text").isPresent()) {
            throw entry.error("an instance of a set's own domain needs either \"text\" or \"cases\".");
        }
        if (fields.optional(fromFile ? "random" : "pick").isPresent()) {
            throw entry.error("\"pick\" goes only with \"cases\", and \"random\" only with \"text\".");
        }
        boolean informed = context.heuristicOf(fields)
                .map(name -> name.oneOf(OwnDomain.HEURISTICS).equals(OwnDomain.TO_GOAL))
                .orElse(true);
        YamlValue name = fields.required("domain");
        HostedCode own = code(name, context);
        String source = fromFile ? context.files().resolve(fields.required("cases")) : name.text();
        String text = fromFile
                ? context.files().read(source)
                : fields.required("text").text();
        if (text.length() > MOST_TEXT_CHARS) {
            throw entry.error("this text has more than " + (MOST_TEXT_CHARS >> 20) + " million characters.");
        }
        OwnProblem given = new OwnProblem(
                fields.flag("hidden") ? own.forHidden() : own,
                className(
                        name,
                        context.answers()
                                .computeIfAbsent(
                                        "classes", any -> own.compiled().domains())),
                text.replaceAll("\r\n?", "\n"),
                informed);
        List<EntryContext.Draft> drafts;
        if (fromFile) {
            drafts = picked(fields, source, given, context);
        } else if (fields.optional("random").isPresent()) {
            drafts = context.generators(fields, source + "/" + given.text()).stream()
                    .map(Random::nextLong)
                    .map(seed -> answer(
                                    entry,
                                    context,
                                    given,
                                    "random " + seed,
                                    () -> List.of(HostedCode.of(given).random(given, seed)))
                            .get(0))
                    .map(drawn -> new EntryContext.Draft(withText(given, drawn), fields))
                    .toList();
        } else {
            // A block of YAML ends in a line break, and an instance from a file does not.
            drafts = List.of(new EntryContext.Draft(withText(given, given.text().replaceFirst("\n+$", "")), fields));
        }
        return context.instances(fields, source, drafts);
    }

    private HostedCode code(YamlValue name, EntryContext context) {
        if (code == null) {
            SortedMap<String, byte[]> sources = new TreeMap<>(context.files().under(CompiledDomain.FOLDER));
            sources.keySet().removeIf(path -> !path.endsWith(".java"));
            if (sources.isEmpty()) {
                throw name.error("the set has no .java file in a folder named \"domain\".");
            }
            if (sources.values().stream().mapToLong(file -> file.length).sum() > MOST_SOURCE_BYTES) {
                throw new BadFileException(CompiledDomain.FOLDER, "a domain may have at most 1 MB of sources.");
            }
            code = hosts.code(sources, context.heapMegabytes());
        }
        return code;
    }

    private static String className(YamlValue name, List<String> all) {
        List<String> named = all.stream()
                .filter(one ->
                        one.equals(name.text()) || ClassFile.simpleName(one).equals(name.text()))
                .toList();
        if (named.size() > 1) {
            throw name.error("there are several such classes. Name one of " + String.join(", ", named) + ".");
        }
        if (named.isEmpty()) {
            throw name.error("no class named " + BadFileException.quote(name.text())
                    + " in the domain folder implements frontier.api.Domain."
                    + Spelling.suggest(
                            name.text(), all.stream().map(ClassFile::simpleName).collect(Collectors.toSet())));
        }
        return named.get(0);
    }

    private List<EntryContext.Draft> picked(YamlFields fields, String path, OwnProblem file, EntryContext context) {
        List<String> texts = answer(
                fields.whole(),
                context,
                file,
                "split " + path,
                () -> HostedCode.of(file).split(file));
        if (texts.isEmpty()) {
            throw new BadFileException(path, 1, "the domain finds no instances in this file.");
        }
        List<Integer> numbers = fields.optional("pick").isEmpty()
                ? IntStream.rangeClosed(1, texts.size()).boxed().toList()
                : fields.each("pick").stream()
                        .map(number -> (int) number.whole(1, texts.size()))
                        .toList();
        List<String> origins = origins(path, file.text(), texts);
        return numbers.stream()
                .map(number ->
                        new EntryContext.Draft(withText(file, texts.get(number - 1)), origins.get(number - 1), null))
                .toList();
    }

    /** The line of each text, for as long as they are found in the file as they stand. */
    private static List<String> origins(String path, String file, List<String> texts) {
        List<String> origins = new ArrayList<>();
        int from = 0;
        int line = 1;
        int counted = 0;
        for (String text : texts) {
            int at = from < 0 ? -1 : file.indexOf(text, from);
            for (; counted < at; counted++) {
                line += file.charAt(counted) == '\n' ? 1 : 0;
            }
            origins.add(path + (at < 0 ? ", instance " + (origins.size() + 1) : ", line " + line));
            from = at < 0 ? -1 : at + text.length();
        }
        return origins;
    }

    private static OwnProblem withText(OwnProblem problem, String text) {
        return new OwnProblem(problem.code(), problem.className(), text, problem.informed());
    }

    /** Answers are stored with a version, so the names of the questions must not change. */
    private static List<String> answer(
            YamlValue entry, EntryContext context, OwnProblem problem, String question, Supplier<List<String>> ask) {
        try {
            return context.answers().computeIfAbsent(problem.className() + " " + question, any -> ask.get());
        } catch (DomainFault e) {
            throw entry.error("the domain " + problem.className() + " failed. " + e.detail());
        }
    }
}
