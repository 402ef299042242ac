package frontier.app;

import frontier.account.Account;
import frontier.account.Secrets;
import frontier.assignment.Assignment;
import frontier.course.Course;
import frontier.course.Member;
import frontier.course.Person;
import frontier.course.Role;
import frontier.files.BadFileException;
import frontier.files.Zips;
import frontier.problemset.SetFiles;
import frontier.problemset.Solution;
import frontier.problemset.Verdict;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import org.jooq.DSLContext;

/** The course {@code demo}, with its accounts and the bundled sets. What exists already is left as it is. */
public final class Demo {
    public static final String ACCOUNTS_FILE = "demo-accounts.tsv";
    private static final String SLUG = "demo";
    private static final int STUDENTS = 8;

    private final Features features;
    private final StringBuilder secrets = new StringBuilder("login\trole\tpassword\ttoken\n");

    private Demo(Features features) {
        this.features = features;
    }

    /** Makes the course, its accounts and its assignments, and returns the assignments that are new. */
    public static List<Assignment> install(Features features) {
        Course course = features.courses.find(SLUG).orElseGet(() -> new Demo(features).createCourse());
        List<Assignment> added = new ArrayList<>();
        member(features, course, "admin")
                .ifPresent(administrator -> SetFiles.bundled().forEach((slug, files) -> {
                    if (features.drafts.of(course, slug).isEmpty()) {
                        added.add(features.assignments.get(features.drafts.addPublished(administrator, slug, files)));
                    }
                }));
        return added;
    }

    private record Sample(Assignment assignment, int student, Solution solution, boolean ranked) {}

    /**
     * Hands in the assignments' own solutions as the work of every student but the first, who is left to the newcomer.
     * They are graded behind anything that the newcomer uploads: first those that make a leaderboard, the worst first.
     */
    public static void submitSolutions(Features features, List<Assignment> assignments) {
        List<Sample> samples = new ArrayList<>();
        for (Assignment assignment : assignments) {
            List<Solution> solutions = Solution.readAll(
                            features.versions.files(assignment.versionId()),
                            features.versions.set(assignment.versionId()))
                    .stream()
                    .sorted(Comparator.comparingInt(solution ->
                            Collections.frequency(solution.expected().values(), Verdict.ACCEPTED)))
                    .toList();
            for (int i = 0; i < solutions.size(); i++) {
                Solution solution = solutions.get(i);
                boolean ranked = features.leaderboards.tasks(assignment).stream()
                        .anyMatch(task -> solution.expected().get(task.id()) == Verdict.ACCEPTED);
                samples.add(new Sample(
                        assignment, STUDENTS - (solutions.size() - 1 - i) % (STUDENTS - 1), solution, ranked));
            }
        }
        samples.sort(Comparator.comparing(sample -> !sample.ranked));
        samples.forEach(sample -> member(features, sample.assignment.course(), "student" + sample.student)
                .ifPresent(author -> features.inbox.receiveSample(
                        author,
                        sample.assignment,
                        sample.solution.name() + ".zip",
                        Zips.pack(sample.solution.files()))));
    }

    private static Optional<Member> member(Features features, Course course, String login) {
        return features.accounts
                .find(features.database.sql(), login)
                .flatMap(account -> features.courses.member(account, course.id()));
    }

    private Course createCourse() {
        if (!features.accounts.isEmpty()) {
            throw new BadFileException(
                    features.folder.file("").toString(),
                    "this data folder has real accounts, so --demo will not add its own. Give it another with --data.");
        }
        return features.database.durably(transaction -> {
            Account admin = account(transaction, "admin", "Demo administrator", Role.ADMINISTRATOR);
            features.accounts.makeSiteAdministrator(transaction, admin);
            Course course = features.courses
                    .create(transaction, admin, SLUG, "Demo course", ZoneId.systemDefault())
                    .course();
            features.courses.enrol(
                    transaction,
                    course,
                    account(transaction, "ta", "Demo TA", Role.TA),
                    Role.TA,
                    Person.named("Demo TA"));
            for (int i = 1; i <= STUDENTS; i++) {
                Account student = account(transaction, "student" + i, "Student " + i, Role.STUDENT);
                Person person = new Person("Student", "" + i, student.login() + "@example.org", "000000" + i, "", "");
                features.courses.enrol(transaction, course, student, Role.STUDENT, person);
            }
            // Before the commit, so that there are never accounts whose passwords no one has.
            features.folder.writeSecret(ACCOUNTS_FILE, secrets.toString());
            return course;
        });
    }

    private Account account(DSLContext transaction, String login, String name, Role role) {
        String password = Secrets.password();
        Account account = features.accounts.create(transaction, login, name);
        features.passwords.set(transaction, account, features.passwords.hash(password));
        String token = features.credentials.issueToken(transaction, account, "Demo");
        secrets.append(String.join("\t", login, role.name().toLowerCase(Locale.ROOT), password, token))
                .append('\n');
        return account;
    }
}
