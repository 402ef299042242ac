package frontier.runner.meter;

import static java.util.Objects.requireNonNull;

import java.io.InputStream;
import java.net.MalformedURLException;
import java.net.URL;
import java.net.URLConnection;
import java.net.URLStreamHandler;
import java.util.Collections;
import java.util.Enumeration;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Whichever class or loader is asked for a resource, it finds the upload's files and no others. */
public final class Resources {
    private Resources() {}

    @Replaces(Class.class)
    public static @Nullable InputStream getResourceAsStream(Class<?> type, String name) {
        return getSystemResourceAsStream(path(type, name));
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getResourceAsStream(ClassLoader loader, String name) {
        return getSystemResourceAsStream(name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable InputStream getSystemResourceAsStream(String name) {
        return Meter.referee().resource(name);
    }

    @Replaces(Class.class)
    public static @Nullable URL getResource(Class<?> type, String name) throws MalformedURLException {
        return getSystemResource(path(type, name));
    }

    @Replaces(ClassLoader.class)
    public static @Nullable URL getResource(ClassLoader loader, String name) throws MalformedURLException {
        return getSystemResource(name);
    }

    @Replaces(ClassLoader.class)
    public static @Nullable URL getSystemResource(String name) throws MalformedURLException {
        return Loader.current().program.resource(name).isPresent()
                ? new URL("upload", "", -1, "/" + name, new Opener(name))
                : null;
    }

    @Replaces(ClassLoader.class)
    public static Enumeration<URL> getResources(ClassLoader loader, String name) throws MalformedURLException {
        return getSystemResources(name);
    }

    @Replaces(ClassLoader.class)
    public static Enumeration<URL> getSystemResources(String name) throws MalformedURLException {
        return Collections.enumeration(
                Stream.ofNullable(getSystemResource(name)).toList());
    }

    private static String path(Class<?> type, String name) {
        String folder =
                type.getPackageName().isEmpty() ? "" : type.getPackageName().replace('.', '/') + "/";
        return name.startsWith("/") ? name.substring(1) : folder + name;
    }

    private static final class Opener extends URLStreamHandler {
        private final String name;

        Opener(String name) {
            this.name = name;
        }

        @Override
        protected URLConnection openConnection(URL address) {
            return new URLConnection(address) {
                @Override
                public void connect() {}

                @Override
                public InputStream getInputStream() {
                    return requireNonNull(getSystemResourceAsStream(name));
                }
            };
        }
    }
}
