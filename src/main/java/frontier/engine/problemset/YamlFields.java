package frontier.engine.problemset;

import java.util.List;
import java.util.Map;
import java.util.Optional;

/** A YAML mapping whose keys have been checked. */
public record YamlFields(YamlValue whole, String what, Map<String, YamlValue> values) {
    public YamlValue required(String key) {
        return optional(key).orElseThrow(() -> whole.error(what + " needs the key \"" + key + "\"."));
    }

    public Optional<YamlValue> optional(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** The items of a key that may be a list, a lone value or absent. */
    public List<YamlValue> each(String key) {
        return optional(key).map(YamlValue::oneOrMore).orElse(List.of());
    }
    /** A key that is false unless given. */
    public boolean flag(String key) {
        return optional(key).map(YamlValue::flag).orElse(false);
    }
}
