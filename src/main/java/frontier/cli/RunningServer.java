package frontier.cli;

import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.platform.database.DataFolder;
import frontier.platform.settings.Settings;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.net.ConnectException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;

/** The server that has a data folder open. It leaves its address and a secret there, for its owner alone to read. */
record RunningServer(String address, String secret) {
    void announceIn(DataFolder folder) {
        folder.writeSecret(DataFolder.CONTROL, address + "\n" + secret + "\n");
    }

    /** For a folder that is in use. */
    static RunningServer of(Settings settings) throws IOException {
        Path file = settings.folder.resolve(DataFolder.CONTROL);
        List<String> lines = Files.exists(file) ? Files.readAllLines(file) : List.of();
        if (lines.size() < 2) {
            throw new CommandException(
                    settings.folder + " is in use by a worker, or by a server that is still starting.");
        }
        return new RunningServer(lines.get(0), lines.get(1));
    }

    void ask(String path, String form, OutputStream reply) throws IOException {
        HttpRequest request = HttpRequest.newBuilder(URI.create(address + path))
                .header("Authorization", "Bearer " + secret)
                .header("Content-Type", "application/x-www-form-urlencoded")
                .POST(HttpRequest.BodyPublishers.ofString(form))
                .build();
        HttpClient client = HttpClient.newBuilder()
                .version(HttpClient.Version.HTTP_1_1)
                .proxy(HttpClient.Builder.NO_PROXY)
                .build();
        try {
            HttpResponse<InputStream> response = client.send(request, HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                if (response.statusCode() >= 500) {
                    throw new CommandException("The server could not do that. Its log says why.");
                }
                if (response.statusCode() != 200) {
                    throw new CommandException(
                            new ObjectMapper().readTree(body).path("error").asText());
                }
                body.transferTo(reply);
            }
        } catch (ConnectException e) {
            throw new CommandException("The server does not answer at " + address + ". Is it stopping?");
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CommandException("The command was interrupted.");
        }
    }
}
