package frontier.database;

import frontier.files.BadFileException;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import org.apache.commons.io.file.PathUtils;

/** The folder that holds all of a server's state. One server at a time may have it open. */
public final class DataFolder implements AutoCloseable {
    private final Path path;
    private final FileChannel lock;

    /** Opens the folder, making it private to this user if it is new. */
    public DataFolder(Path folder) {
        path = folder.toAbsolutePath().normalize();
        if (path.toString().contains(";")) {
            throw new BadFileException(path.toString(), "the database cannot be kept under a path with a semicolon.");
        }
        try {
            if (!Files.isDirectory(path)) {
                Files.createDirectories(path, mode("rwx------"));
            }
            lock = FileChannel.open(path.resolve("server.lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
            if (!tryLock()) {
                lock.close();
                throw new BadFileException(path.toString(), "another Frontier server is using this data folder.");
            }
            if (Files.exists(scratch())) {
                PathUtils.deleteDirectory(scratch());
            }
            Files.createDirectory(scratch(), mode("rwx------"));
        } catch (IOException e) {
            throw new BadFileException(path.toString(), "this cannot be used as the data folder (" + e + ").");
        }
    }

    private boolean tryLock() throws IOException {
        try {
            return lock.tryLock() != null;
        } catch (OverlappingFileLockException heldByThisProcess) {
            return false;
        }
    }

    /** A private folder that is emptied at every start. */
    public Path scratch() {
        return path.resolve("scratch");
    }

    /** A private folder that lasts. It is private even where the data folder was made by someone else's hand. */
    Path privateFolder(String name) throws IOException {
        return Files.createDirectories(path.resolve(name), mode("rwx------"));
    }

    public Path file(String name) {
        return path.resolve(name);
    }

    /** Writes a file that only this user can read. */
    public void writeSecret(String name, String text) {
        try {
            Files.deleteIfExists(file(name));
            Files.writeString(Files.createFile(file(name), mode("rw-------")), text, StandardOpenOption.SYNC);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static FileAttribute<?> mode(String permissions) {
        return PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(permissions));
    }

    @Override
    public void close() throws IOException {
        lock.close();
    }
}
