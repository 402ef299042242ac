package frontier.compiler;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import java.net.URI;
import java.net.URLEncoder;
import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;
import javax.tools.SimpleJavaFileObject;

/** One source file, in memory, and the classes that it declares. */
final class SourceFile extends SimpleJavaFileObject {
    private final String path;
    private final String text;
    private final Set<String> declared = new TreeSet<>();

    SourceFile(int number, String path, String text) {
        // javac takes the name for stack traces from the end of the URI.
        super(
                URI.create("source:/" + number + "/"
                        + URLEncoder.encode(nameIn(path), UTF_8).replace("+", "%20")),
                Kind.SOURCE);
        this.path = path;
        this.text = text;
    }

    /** Notes what the file declares. The parser gives a tree even where there are syntax errors. */
    void parsedAs(CompilationUnitTree unit) {
        String packageName =
                unit.getPackageName() == null ? "" : unit.getPackageName().toString();
        String prefix = packageName.isEmpty() ? "" : packageName + ".";
        declare(prefix, unit.getTypeDecls());
        if (declared.isEmpty()) {
            declared.add(prefix + fileName().replaceFirst("\\.java$", ""));
        }
    }

    private void declare(String prefix, List<? extends Tree> members) {
        for (Tree member : members) {
            if (member instanceof ClassTree type) {
                declared.add(prefix + type.getSimpleName());
                declare(prefix + type.getSimpleName() + "$", type.getMembers());
            }
        }
    }

    /** The binary names of its classes. */
    Set<String> declared() {
        return declared;
    }

    /** Whether it has no top-level class but some of these. */
    boolean isCopyOf(Set<String> classes) {
        return declared.stream().allMatch(name -> name.contains("$") || classes.contains(name))
                && declared.stream().anyMatch(classes::contains);
    }

    /** How many inner archives it was found in. */
    int depth() {
        return (path.length() - path.replace("!/", "").length()) / 2;
    }

    /** Whether this file names a top-level class of another. */
    boolean mentions(SourceFile other) {
        return other.declared.stream()
                .map(name -> name.substring(name.lastIndexOf('.') + 1))
                .anyMatch(name -> Pattern.compile("\\b" + Pattern.quote(name) + "\\b")
                        .matcher(text)
                        .find());
    }

    /** A line of the file, counted from 1. */
    String line(long number) {
        return text.lines().skip(Math.max(0, number - 1)).findFirst().orElse("");
    }

    String fileName() {
        return nameIn(path);
    }

    private static String nameIn(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    @Override
    public String getName() {
        return path;
    }

    @Override
    public CharSequence getCharContent(boolean ignoreEncodingErrors) {
        return text;
    }

    /** Browsers rename a second download to "AStar (1).java", so a public class need not match its file's name. */
    @Override
    public boolean isNameCompatible(String simpleName, Kind kind) {
        return kind == Kind.SOURCE && !simpleName.endsWith("-info");
    }
}
