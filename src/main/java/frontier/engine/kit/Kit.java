package frontier.engine.kit;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Unpacker;
import frontier.common.Zips;
import frontier.engine.extension.Catalog;
import frontier.engine.host.HostedCode;
import frontier.engine.judge.References;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.process.ChildJvms;
import java.util.Map;
import java.util.TreeMap;
import org.apache.commons.io.function.Uncheck;

/** A Maven project with a set's stubs, its visible instances and a checker. It holds nothing hidden, and no solution. */
public final class Kit {
    private Kit() {}

    /** The kit as a zip, with everything under one folder of the given name. */
    public static byte[] pack(Catalog catalog, String name, SetFiles files, ProblemSet set, References references) {
        KitContents contents = KitContents.visiblePartOf(set, references, catalog.referenceTitles());
        Map<String, byte[]> kit = new TreeMap<>(unzip("kit.zip"));
        files.under("starter/")
                .forEach((path, content) ->
                        kit.put((path.endsWith(".java") ? "src/main/java/" : "src/main/resources/") + path, content));
        HostedCode.in(set)
                .ifPresent(code -> code.sources().forEach((path, source) -> kit.put("src/main/java/" + path, source)));
        kit.put("statement.md", set.statement().getBytes(UTF_8));
        InstanceListing.of(catalog, contents)
                .forEach((path, text) -> kit.put("instances/" + path, text.getBytes(UTF_8)));

        Map<String, byte[]> checker = unzip("checker.jar");
        checker.put(KitContents.RESOURCE, Uncheck.get(contents::toBytes));
        kit.put("checker.jar", Zips.pack(checker));

        Map<String, byte[]> inFolder = new TreeMap<>();
        kit.forEach((path, content) -> inFolder.put(name + "/" + path, content));
        return Zips.pack(inFolder);
    }

    private static Map<String, byte[]> unzip(String embedded) {
        return new Unpacker(any -> true).zip(embedded, ChildJvms.embedded(embedded));
    }
}
