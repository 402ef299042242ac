package frontier.cli;

import frontier.app.Doctor;
import java.io.PrintWriter;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Spec;

@Command(
        name = "doctor",
        description = "Check Java, libseccomp, the lock and the data folder, and say how to mend each.")
@SuppressWarnings("NullAway.Init") // picocli sets the fields.
final class DoctorCommand implements Callable<Integer> {
    @Spec
    CommandSpec spec;

    @Mixin
    DataOption data;

    @Override
    public Integer call() {
        PrintWriter out = spec.commandLine().getOut();
        List<Doctor.Finding> findings = Doctor.examine(data.folder);
        for (Doctor.Finding finding : findings) {
            out.printf("%-5s %-12s %s%n", finding.passed() ? "ok" : "FAIL", finding.subject(), finding.detail());
            out.print(finding.remedy().indent(19));
        }
        out.flush();
        return findings.stream().allMatch(Doctor.Finding::passed) ? 0 : 1;
    }
}
