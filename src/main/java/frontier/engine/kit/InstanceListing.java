package frontier.engine.kit;

import frontier.common.Decimals;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.Domain;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.Task;
import frontier.space.Definition;
import java.util.HashMap;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Supplier;

/** Writes a kit's instances for people to read: a file for each task, and those that their domains attach. */
final class InstanceListing implements Domain.Attachments {
    private final Map<String, String> files = new TreeMap<>();
    private final Map<String, String> namesByContent = new HashMap<>();
    private final Map<Object, String> namesByPart = new HashMap<>();

    private InstanceListing() {}

    static Map<String, String> of(Catalog catalog, KitContents contents) {
        InstanceListing listing = new InstanceListing();
        for (Task task : contents.set().tasks()) {
            StringBuilder text = new StringBuilder();
            for (int i = 0; i < task.instances().size(); i++) {
                Instance instance = task.instances().get(i);
                Definition problem = instance.definition();
                Double cost = contents.references().of(task).get(i).optimalCost();
                String optimal =
                        cost == null ? "" : cost < 0 ? " (no path)" : " (optimal cost " + Decimals.show(cost) + ")";
                text.append(instance.name() + optimal + "\n")
                        .append(catalog.domainOf(problem)
                                .listing(problem, listing)
                                .indent(4));
            }
            listing.files.put(task.id() + ".txt", text.toString());
        }
        return listing.files;
    }

    @Override
    public String add(Object part, String extension, Supplier<String> content) {
        return namesByPart.computeIfAbsent(
                part,
                any -> namesByContent.computeIfAbsent(content.get(), text -> {
                    String name = extension + "-" + (namesByContent.size() + 1) + "." + extension;
                    files.put(name, text);
                    return name;
                }));
    }
}
