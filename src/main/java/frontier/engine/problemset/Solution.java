package frontier.engine.problemset;

import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.common.Mistakes;
import frontier.common.Spelling;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.commons.lang3.StringUtils;

/**
 * A folder under a set's {@code solutions/}.
 *
 * @param expected the verdict that each task of its expect.yaml must get
 * @param origins by task, the file and line that say so
 * @param files its other files, by path
 */
public record Solution(
        String name, Map<String, Verdict> expected, Map<String, String> origins, SortedMap<String, byte[]> files) {
    public static final String FOLDER = "solutions/";
    private static final String EXPECT = "expect.yaml";

    /** Reads all of a set's solutions, and throws the mistakes of them all. */
    public static List<Solution> readAll(SetFiles files, ProblemSet set) {
        MistakeList mistakes = new MistakeList();
        List<Solution> solutions = readAll(files, set, mistakes);
        mistakes.throwIfAny();
        return solutions;
    }

    public static List<Solution> readAll(SetFiles files, ProblemSet set, Mistakes mistakes) {
        List<String> taskIds = set.codeTasks().stream().map(Task::id).toList();
        List<String> names = files.under(FOLDER).keySet().stream()
                .filter(path -> path.contains("/"))
                .map(path -> StringUtils.substringBefore(path, "/"))
                .distinct()
                .toList();
        return mistakes.each(names, name -> read(files, name, taskIds, mistakes));
    }

    private static Solution read(SetFiles files, String name, List<String> taskIds, Mistakes mistakes) {
        String path = FOLDER + name + "/" + EXPECT;
        String text = files.text(path)
                .orElseThrow(() -> new BadFileException(
                        path, "this file is missing. It maps task ids to the verdicts that the solution must get."));
        Map<String, Verdict> expected = new LinkedHashMap<>();
        Map<String, String> origins = new LinkedHashMap<>();
        YamlValue.parse(path, text, mistakes).entries().forEach((id, value) -> {
            if (!taskIds.contains(id)) {
                value.tell(
                        "the set has no code task " + BadFileException.quote(id) + "." + Spelling.suggest(id, taskIds));
            }
            value.attempt(word -> word.oneOf(Verdict.class)).ifPresent(verdict -> expected.put(id, verdict));
            origins.put(id, value.origin());
        });
        SortedMap<String, byte[]> code = files.under(FOLDER + name + "/");
        code.remove(EXPECT);
        return new Solution(name, expected, origins, code);
    }
}
