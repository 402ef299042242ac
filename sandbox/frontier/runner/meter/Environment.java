package frontier.runner.meter;

import java.util.Collections;
import java.util.Locale;
import java.util.Map;
import java.util.Properties;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** A submission's environment, which is empty, and its system properties: the three separators, and what it sets. */
public final class Environment {
    private Environment() {}

    /** The default locale belongs to the whole JVM, so it stays as it is. */
    @Replaces(Locale.class)
    public static void setDefault(Locale locale) {}

    @Replaces(System.class)
    public static @Nullable String getenv(String name) {
        return getenv().get(name);
    }

    @Replaces(System.class)
    public static Map<String, String> getenv() {
        return Collections.emptyMap();
    }

    @Replaces(System.class)
    public static Properties getProperties() {
        return Loader.current().properties;
    }

    @Replaces(System.class)
    public static @Nullable String getProperty(String name) {
        return getProperties().getProperty(name);
    }

    @Replaces(System.class)
    public static @Nullable String getProperty(String name, @Nullable String otherwise) {
        return getProperties().getProperty(name, otherwise);
    }

    @Replaces(System.class)
    public static @Nullable String setProperty(String name, String value) {
        return (String) getProperties().setProperty(name, value);
    }

    @Replaces(System.class)
    public static @Nullable String clearProperty(String name) {
        return (String) getProperties().remove(name);
    }

    @Replaces(Boolean.class)
    public static boolean getBoolean(@Nullable String name) {
        return name != null && Boolean.parseBoolean(getProperty(name));
    }

    @Replaces(Integer.class)
    public static @Nullable Integer getInteger(@Nullable String name) {
        return getInteger(name, null);
    }

    @Replaces(Integer.class)
    public static @Nullable Integer getInteger(@Nullable String name, int otherwise) {
        return getInteger(name, Integer.valueOf(otherwise));
    }

    @Replaces(Integer.class)
    public static @Nullable Integer getInteger(@Nullable String name, @Nullable Integer otherwise) {
        return number(name, Integer::decode, otherwise);
    }

    @Replaces(Long.class)
    public static @Nullable Long getLong(@Nullable String name) {
        return getLong(name, null);
    }

    @Replaces(Long.class)
    public static @Nullable Long getLong(@Nullable String name, long otherwise) {
        return getLong(name, Long.valueOf(otherwise));
    }

    @Replaces(Long.class)
    public static @Nullable Long getLong(@Nullable String name, @Nullable Long otherwise) {
        return number(name, Long::decode, otherwise);
    }

    private static <T> @Nullable T number(@Nullable String name, Function<String, T> decode, @Nullable T otherwise) {
        String value = name == null ? null : getProperty(name);
        try {
            return value == null ? otherwise : decode.apply(value);
        } catch (NumberFormatException e) {
            return otherwise;
        }
    }
}
