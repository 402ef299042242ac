package frontier.platform.settings;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalTime;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class SettingsTest {
    @TempDir
    Path data;

    private Settings read(String text, Map<String, String> environment) throws IOException {
        Files.writeString(data.resolve(Settings.FILE), text);
        return new Settings(data, environment);
    }

    @Test
    void theEnvironmentWinsOverAFileAsPeopleSaveIt() throws IOException {
        Settings settings = read(
                "\ufeff# Ours\r\nPort: 81\r\n\r\n  public_url = \"https://judge.example.edu/\" \r\nbackup-time=4:05\r\ndatabase-password = 'a # b\\c'\r\n",
                Map.of("FRONTIER_PORT", "82"));

        assertThat(settings.port).isEqualTo(82);
        assertThat(settings.publicUrl).isEqualTo("https://judge.example.edu");
        assertThat(settings.backupTime).hasValue(LocalTime.of(4, 5));
        assertThat(settings.databasePassword).isEqualTo("a # b\\c");
    }

    @Test
    void theTemplateShowsTheRealDefaults() throws IOException {
        String withDefaults = Settings.template()
                .replaceAll("(?m)^# ((host|port|least-free-megabytes|backups?-[a-z]+|oidc-claim) =)", "$1");

        assertThat(withDefaults).contains("\nbackups-kept = ");
        assertThat(read(withDefaults, Map.of())).usingRecursiveComparison().isEqualTo(read("", Map.of()));
        assertThat(read(
                                Settings.template()
                                        .replaceAll("(?m)^# ([a-z-]+ =)", "$1")
                                        .replace("client-id =", "client-id = x"),
                                Map.of())
                        .oidcIssuer)
                .isNotEmpty();
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            prot = 80                        | line 1: there is no setting "prot". Did you mean "port"?
            port = 80;port = 81              | line 2: port is set twice
            port = eighty                    | from 0 to 65535
            port = 80 # ours                 | put a comment on a line of its own
            [server]                         | written as name = value
            workers = 0                      | from 1 to 256
            trusted-proxies = proxy.invalid  | must be IP addresses
            public-url = https://a.edu/judge | an address with no path
            metrics-token = hunter2          | 16 characters or more
            oidc-issuer = http://a.invalid   | an https address
            oidc-issuer = https://a.invalid  | needs public-url
            """)
    void aMistakeIsNamedWithoutItsValue(String lines, String message) {
        assertThatThrownBy(() -> read(lines.replace(';', '\n'), Map.of()))
                .hasMessageContaining(message)
                .hasMessageNotContaining("hunter2");
    }
}
