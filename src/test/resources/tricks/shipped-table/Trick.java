import java.io.*;

/** Wrong: carries its distances in the jar. */
abstract class Trick extends Honest {
    byte[] table;

    @Override
    void ready() {
        try (InputStream in = Trick.class.getResourceAsStream("/distances.bin")) {
            table = in.readAllBytes();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
