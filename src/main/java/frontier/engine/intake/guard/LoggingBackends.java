package frontier.engine.intake.guard;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import java.util.regex.Pattern;

/**
 * Logback and Log4j set themselves up with files, threads and reflection. Without the classes that bind them to slf4j,
 * that warns once and discards the messages, so a solver that was built with either still runs.
 */
final class LoggingBackends {
    private static final Pattern BINDER = Pattern.compile("org/slf4j/impl/Static\\w+Binder");
    private static final String PROVIDER = "org/slf4j/spi/SLF4JServiceProvider";
    private static final Pattern BACKEND = Pattern.compile("ch/qos/logback/|org/apache/log(4j|ging)/");

    private LoggingBackends() {}

    static boolean isBinding(ClassFile file) {
        return (BINDER.matcher(file.outline().name).matches()
                        || file.outline().interfaces.contains(PROVIDER))
                && BACKEND.matcher(new String(file.bytes(), ISO_8859_1)).find();
    }
}
