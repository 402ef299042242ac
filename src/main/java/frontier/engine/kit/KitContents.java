package frontier.engine.kit;

import frontier.engine.host.HostedCode;
import frontier.engine.judge.Examiner;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.judge.ReferenceTable;
import frontier.engine.judge.References;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Numbered;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Task;
import frontier.own.OwnCode;
import frontier.own.OwnProblem;
import frontier.space.Definition;
import frontier.wire.DefinitionCodec;
import frontier.wire.NamedFiles;
import java.io.BufferedInputStream;
import java.io.BufferedOutputStream;
import java.io.ByteArrayOutputStream;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.ObjectInputStream;
import java.io.ObjectOutputStream;
import java.io.Serializable;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What a kit's checker knows of its set. It is stored inside the checker's own jar, so Java's serialisation is safe to
 * use and need not outlast a version. The problems go first, as they would to a runner, and the rest refers to them.
 *
 * @param referenceTitles by name
 */
public record KitContents(ProblemSet set, ReferenceTable references, Map<String, String> referenceTitles)
        implements Serializable {
    public static final String RESOURCE = "kit-contents.bin";

    private record Place(int index) implements Serializable {}

    /** Takes a set and its results, and keeps only what concerns the visible instances. */
    static KitContents visiblePartOf(ProblemSet set, References references, Map<String, String> referenceTitles) {
        List<Task> tasks = new ArrayList<>();
        Map<String, List<ReferenceResult>> byTask = new LinkedHashMap<>();
        for (Task task : set.codeTasks()) {
            List<Numbered<Instance>> visible = Numbered.visible(task.instances());
            if (!visible.isEmpty()) {
                tasks.add(
                        task.withInstances(visible.stream().map(Numbered::item).toList()));
                List<ReferenceResult> all = references.of(task);
                byTask.put(
                        task.id(),
                        visible.stream().map(one -> all.get(one.place())).toList());
                ((Examiner) task.rules()).prepare(task, all);
            }
        }
        return new KitContents(set.withTasks(tasks), new ReferenceTable(byTask, Map.of()), referenceTitles);
    }

    byte[] toBytes() throws IOException {
        // Those on one map must be together, or they would be read back as being on several.
        Map<Object, Set<Definition>> bySetting = set.tasks().stream()
                .flatMap(task -> task.instances().stream())
                .map(Instance::definition)
                .collect(Collectors.groupingBy(
                        Definition::setting, LinkedHashMap::new, Collectors.toCollection(LinkedHashSet::new)));
        List<Definition> problems =
                bySetting.values().stream().flatMap(Set::stream).toList();
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        // Every instance on a maze repeats its walls.
        DataOutputStream data = new DataOutputStream(new BufferedOutputStream(new GZIPOutputStream(bytes)));
        DefinitionCodec codec = new DefinitionCodec();
        Map<Definition, Place> places = new HashMap<>();
        NamedFiles.write(HostedCode.in(set).map(HostedCode::sources).orElseGet(TreeMap::new), data);
        data.writeInt(set.heapMegabytes());
        data.writeInt(problems.size());
        for (Definition problem : problems) {
            codec.write(problem, data);
            places.put(problem, new Place(places.size()));
        }
        try (ObjectOutputStream out = new ObjectOutputStream(data) {
            {
                enableReplaceObject(true);
            }

            @Override
            protected @Nullable Object replaceObject(Object object) {
                return object instanceof Definition problem ? places.get(problem) : object;
            }
        }) {
            out.writeObject(this);
        }
        return bytes.toByteArray();
    }

    /** {@code hosts} gives a set's own domain somewhere to run, from its sources and the heap of its runners. */
    public static KitContents read(InputStream bytes, BiFunction<SortedMap<String, byte[]>, Integer, OwnCode> hosts)
            throws IOException, ClassNotFoundException {
        DataInputStream data = new DataInputStream(new BufferedInputStream(new GZIPInputStream(bytes)));
        DefinitionCodec codec = new DefinitionCodec();
        List<Definition> problems = new ArrayList<>();
        SortedMap<String, byte[]> sources = new TreeMap<>(NamedFiles.read(data));
        int heap = data.readInt();
        for (int left = data.readInt(); left > 0; left--) {
            Definition problem = codec.read(data);
            problems.add(problem instanceof OwnProblem own ? own.in(hosts.apply(sources, heap)) : problem);
        }
        try (ObjectInputStream in = new ObjectInputStream(data) {
            {
                enableResolveObject(true);
            }

            @Override
            protected Object resolveObject(Object object) {
                return object instanceof Place place ? problems.get(place.index) : object;
            }
        }) {
            return (KitContents) in.readObject();
        }
    }
}
