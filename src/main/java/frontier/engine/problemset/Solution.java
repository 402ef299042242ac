package frontier.engine.problemset;

import frontier.common.BadFileException;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import org.apache.commons.lang3.StringUtils;

/**
 * A folder under a set's {@code solutions/}.
 *
 * @param expected the verdict that each task of its expect.yaml must get
 * @param files its other files, by path
 */
public record Solution(String name, Map<String, Verdict> expected, SortedMap<String, byte[]> files) {
    private static final String FOLDER = "solutions/";
    private static final String EXPECT = "expect.yaml";

    /** Reads all of a set's solutions. */
    public static List<Solution> readAll(SetFiles files, ProblemSet set) {
        List<String> taskIds = set.codeTasks().stream().map(Task::id).toList();
        return files.under(FOLDER).keySet().stream()
                .filter(path -> path.contains("/"))
                .map(path -> StringUtils.substringBefore(path, "/"))
                .distinct()
                .map(name -> read(files, name, taskIds))
                .toList();
    }

    private static Solution read(SetFiles files, String name, List<String> taskIds) {
        String path = FOLDER + name + "/" + EXPECT;
        String text = files.text(path)
                .orElseThrow(() -> new BadFileException(
                        path, "this file is missing. It maps task ids to the verdicts that the solution must get."));
        Map<String, Verdict> expected = new LinkedHashMap<>();
        YamlValue.parse(path, text)
                .fields("the set", taskIds)
                .values()
                .forEach((id, verdict) -> expected.put(id, verdict.oneOf(Verdict.class)));
        SortedMap<String, byte[]> code = files.under(FOLDER + name + "/");
        code.remove(EXPECT);
        return new Solution(name, expected, code);
    }
}
