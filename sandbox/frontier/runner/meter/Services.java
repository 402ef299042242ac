package frontier.runner.meter;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.Optional;
import java.util.ServiceConfigurationError;
import org.jspecify.annotations.Nullable;

/** Takes the place of {@code ServiceLoader}. It finds the providers in the upload, and none of the JDK's. */
public final class Services<S> implements Iterable<S> {
    public static final String FOLDER = "META-INF/services/";

    private final List<S> providers = new ArrayList<>();

    private Services(Class<S> service) {
        byte[] file =
                Loader.current().program.resource(FOLDER + service.getName()).orElse(new byte[0]);
        Meter.chargeSize(file.length);
        for (String name : namesIn(file)) {
            try {
                providers.add(service.cast(ClassLookups.newInstance(ClassLookups.forName(name))));
            } catch (ClassNotFoundException leftOut) {
                // The guard leaves out the providers that it knows cannot work.
            } catch (ReflectiveOperationException | ClassCastException e) {
                throw new ServiceConfigurationError(service.getName() + ": " + name + " could not be made", e);
            }
        }
    }

    /** The classes that a file in {@link #FOLDER} lists. */
    public static List<String> namesIn(byte[] file) {
        return new String(file, UTF_8)
                .lines()
                .map(line -> line.replaceFirst("#.*", "").strip())
                .filter(name -> !name.isEmpty())
                .distinct()
                .toList();
    }

    public static <S> Services<S> load(Class<S> service) {
        return new Services<>(service);
    }

    public static <S> Services<S> load(Class<S> service, @Nullable ClassLoader any) {
        return load(service);
    }

    @Override
    public Iterator<S> iterator() {
        return providers.iterator();
    }

    public Optional<S> findFirst() {
        return providers.stream().findFirst();
    }
}
