package frontier.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import frontier.engine.judge.report.InstanceReport;
import frontier.engine.judge.report.Report;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.Verdict;
import frontier.testing.Java;
import frontier.testing.RealJudge;
import frontier.testing.Sets;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.extension.RegisterExtension;

class TimeCapIT {
    @RegisterExtension
    static final RealJudge JUDGE = new RealJudge();

    @Test
    void aTaskThatBurnsEveryInstancesBudgetIsStoppedAtItsCapAndTheNextIsJudged() {
        ProblemSet set = Sets.read("""
                title: Capped
                tasks:
                  - {id: first, class: First, kind: solver, algorithm: any, points: 1, scoring: per-instance, taskCpuSeconds: 1,
                     instances: [{puzzle: "1 2 / 3 _", random: 1000}]}
                  - {id: second, class: Second, kind: solver, algorithm: any, points: 1, taskCpuSeconds: 1,
                     instances: [{graph: {start: S, goals: [G], edges: [S G 1]}}]}
                """, Map.of());
        Report report = JUDGE.grade(set, Java.firstAndSecond("for (long x = 1; x != 0; x = x * 31 % 1000003) {}", ""));

        List<InstanceReport> instances = report.tasks().get(0).instances();
        assertThat(instances)
                .filteredOn(instance -> instance.message().contains("for its instances together"))
                .singleElement()
                .extracting(InstanceReport::verdict)
                .isEqualTo(Verdict.OVER_BUDGET);
        assertThat(instances.get(999).verdict()).isEqualTo(Verdict.NOT_RUN);
        assertThat(report.tasks().get(1).verdict()).isEqualTo(Verdict.ACCEPTED);
    }
}
