package frontier.engine.problemset;

import java.util.Map;
import java.util.Optional;

/** A YAML mapping whose keys have been checked. */
record YamlFields(YamlValue whole, String what, Map<String, YamlValue> values) {
    YamlValue required(String key) {
        return optional(key).orElseThrow(() -> whole.error(what + " needs the key \"" + key + "\"."));
    }

    Optional<YamlValue> optional(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** A key that is false unless given. */
    boolean flag(String key) {
        return optional(key).map(YamlValue::flag).orElse(false);
    }
}
