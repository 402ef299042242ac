package frontier.engine.intake;

import frontier.wire.Program;
import java.util.List;
import java.util.Map;

/**
 * A set's own domain, ready to run.
 *
 * @param classes as the compiler wrote them, by binary name
 * @param program as the guard rewrote them
 * @param domains the binary names of those that implement {@code Domain}
 */
public record CompiledDomain(Map<String, byte[]> classes, Program program, List<String> domains) {
    /** Where a set has the sources. */
    public static final String FOLDER = "domain/";

    public static final CompiledDomain NONE = new CompiledDomain(Map.of(), new Program(Map.of(), Map.of()), List.of());
}
