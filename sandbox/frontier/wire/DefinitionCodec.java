package frontier.wire;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import frontier.space.Definition;
import frontier.space.DomainRules;
import java.io.DataInputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.Map;

/** Writes or reads the problems of one stream, each by the rules of its domain. */
public final class DefinitionCodec {
    /** By the name of the class of its rules. */
    private final Map<String, Definition> lastOfDomain = new HashMap<>();

    public void write(Definition problem, DataOutputStream out) throws IOException {
        out.writeUTF(problem.rules().getClass().getName());
        writeBare(problem, out);
    }

    /** Leaves out the name of the class that can read it. */
    public void writeBare(Definition problem, DataOutputStream out) throws IOException {
        DomainRules<Definition> rules = DomainRules.of(problem);
        rules.write(problem, lastOfDomain.put(rules.getClass().getName(), problem), out);
    }

    /** The stream must be trusted, since it names classes. */
    public Definition read(DataInputStream in) throws IOException {
        String name = in.readUTF();
        Definition last = lastOfDomain.get(name);
        Definition problem = last == null
                ? newRules(name).read(null, in)
                : DomainRules.of(last).read(last, in);
        lastOfDomain.put(name, problem);
        return problem;
    }

    public static DomainRules<?> newRules(String className) throws IOException {
        try {
            return Class.forName(className)
                    .asSubclass(DomainRules.class)
                    .getConstructor()
                    .newInstance();
        } catch (ReflectiveOperationException e) {
            throw new IOException("There is no domain " + className + " here", e);
        }
    }

    public static void writeNumbers(int[] numbers, DataOutputStream out) throws IOException {
        out.writeInt(numbers.length);
        for (int number : numbers) {
            out.writeInt(number);
        }
    }

    public static int[] readNumbers(DataInputStream in) throws IOException {
        int[] numbers = new int[in.readInt()];
        for (int i = 0; i < numbers.length; i++) {
            numbers[i] = in.readInt();
        }
        return numbers;
    }

    public static void writeSymbols(String symbols, DataOutputStream out) throws IOException {
        out.writeInt(symbols.length());
        out.write(symbols.getBytes(ISO_8859_1));
    }

    public static String readSymbols(DataInputStream in) throws IOException {
        return new String(in.readNBytes(in.readInt()), ISO_8859_1);
    }
}
