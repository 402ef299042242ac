package frontier.engine.problemset;

import frontier.common.Mistakes;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;

/** A YAML mapping whose keys have been checked. */
public record YamlFields(YamlValue whole, String what, Map<String, YamlValue> values) {
    public YamlValue required(String key) {
        return optional(key).orElseThrow(() -> whole.error(what + " needs the key \"" + key + "\"."));
    }

    public Optional<YamlValue> optional(String key) {
        return Optional.ofNullable(values.get(key));
    }

    /** A key's value as something else. Nothing if it is absent, or once its mistake has been told. */
    public <T> Optional<T> attempt(String key, Function<YamlValue, T> reading) {
        return optional(key).flatMap(value -> value.attempt(reading));
    }

    /** The same for a key whose absence is a mistake too. */
    public <T> Optional<T> attemptRequired(String key, Function<YamlValue, T> reading) {
        return mistakes().attempt(() -> reading.apply(required(key)));
    }

    /** A key's value as something else, or a default if it is absent. Nothing once its mistake has been told. */
    public <T> Optional<T> attempt(String key, Function<YamlValue, T> reading, T absent) {
        return has(key) ? attempt(key, reading) : Optional.of(absent);
    }

    public boolean has(String key) {
        return values.containsKey(key);
    }

    public Mistakes mistakes() {
        return whole.mistakes();
    }

    /** The items of a key that may be a list, a lone value or absent. */
    public List<YamlValue> each(String key) {
        return attempt(key, YamlValue::oneOrMore).orElse(List.of());
    }

    /** A key that is false unless given. */
    public boolean flag(String key) {
        return attempt(key, YamlValue::flag).orElse(false);
    }
}
