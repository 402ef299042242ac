package frontier.teaching.publishing;

import frontier.common.Text;
import frontier.engine.problemset.Draws;
import frontier.engine.process.ChildJvms;
import frontier.engine.process.Confinement;
import frontier.engine.process.JitOptions;
import frontier.engine.process.JudgeFault;
import frontier.platform.database.StoredJson;
import java.io.DataOutputStream;
import java.io.File;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.io.FileUtils;
import org.apache.commons.lang3.StringUtils;

/** The server's end of a {@link VerifierMain}. Closing it ends the process, with its sandboxes, and deletes its files. */
final class VerifierProcess implements AutoCloseable {
    /** The JVM's own status for -XX:+ExitOnOutOfMemoryError. */
    private static final int OUT_OF_MEMORY = 3;

    private static final String LOG = "log";

    private final Path folder;
    private final Process process;

    VerifierProcess(Path scratch, InputStream set, Draws draws, Confinement confinement) throws IOException {
        folder = Files.createTempDirectory(scratch, "verifying-");
        try {
            Files.copy(set, folder.resolve(VerifierMain.SET));
            Files.createFile(folder.resolve(VerifierMain.PROGRESS));
            List<String> classPath = Pattern.compile(File.pathSeparator)
                    .splitAsStream(System.getProperty("java.class.path"))
                    .map(entry -> Path.of(entry).toAbsolutePath().toString())
                    .toList();
            String heap = "-Xmx" + (Runtime.getRuntime().maxMemory() >> 20) + "m";
            List<String> options = new ArrayList<>(JitOptions.LATE);
            options.addAll(List.of(heap, "-XX:+ExitOnOutOfMemoryError", "-XX:NewRatio=6"));
            process = ChildJvms.java(folder, options, classPath, VerifierMain.class.getName(), confinement.name())
                    .redirectErrorStream(true)
                    .redirectOutput(folder.resolve(LOG).toFile())
                    .start();
            DataOutputStream out = new DataOutputStream(process.getOutputStream());
            out.writeLong(draws.secretSeed());
            out.writeBoolean(draws.movesTargets());
            out.flush();
        } catch (IOException | RuntimeException e) {
            FileUtils.deleteQuietly(folder.toFile());
            throw e;
        }
    }

    boolean isRunning() {
        return process.isAlive();
    }

    /** In words, or empty. */
    String progress() throws IOException {
        return Files.readString(folder.resolve(VerifierMain.PROGRESS));
    }

    /** Once it has ended. Throws {@link JudgeFault} if it gave none. */
    VerifierMain.Result result() throws IOException {
        if (process.exitValue() == OUT_OF_MEMORY) {
            return Verification.only(
                    Version.State.FAILED,
                    "Verifying this set ran out of memory. Make its instances smaller, or fewer.");
        }
        if (process.exitValue() != 0) {
            throw new JudgeFault("The verifier ended with status " + process.exitValue() + ". "
                    + StringUtils.abbreviate(Text.decodeLeniently(Files.readAllBytes(folder.resolve(LOG))), 2000));
        }
        return StoredJson.read(Files.readAllBytes(folder.resolve(VerifierMain.RESULT)), VerifierMain.Result.class);
    }

    /** The reference results of a set that passed, as they are stored. */
    byte[] references() throws IOException {
        return Files.readAllBytes(folder.resolve(VerifierMain.REFERENCES));
    }

    @Override
    public void close() {
        List<ProcessHandle> children = process.descendants().toList();
        process.destroyForcibly().onExit().join();
        children.forEach(ProcessHandle::destroyForcibly);
        FileUtils.deleteQuietly(folder.toFile());
    }
}
