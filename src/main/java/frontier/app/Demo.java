package frontier.app;

import frontier.account.Account;
import frontier.account.Secrets;
import frontier.course.Course;
import frontier.course.Role;
import frontier.files.BadFileException;
import frontier.problemset.SetFiles;
import java.time.ZoneId;
import java.util.Locale;
import java.util.SortedMap;
import org.jooq.DSLContext;

/** The course {@code demo}, with its accounts and the bundled sets. What exists already is left as it is. */
public final class Demo {
    public static final String ACCOUNTS_FILE = "demo-accounts.tsv";

    private static final String SLUG = "demo";
    private static final int STUDENTS = 8;

    private final Features features;

    private Demo(Features features) {
        this.features = features;
    }

    public static void install(Features features) {
        Demo demo = new Demo(features);
        Course course = features.courses.find(SLUG).orElseGet(demo::createCourse);
        SortedMap<String, SetFiles> missing = SetFiles.bundled();
        features.assignments.all(course).forEach(assignment -> missing.remove(assignment.slug()));
        missing.forEach((slug, files) -> features.database.durably(
                transaction -> features.assignments.create(transaction, course, slug, files)));
    }

    private Course createCourse() {
        if (!features.accounts.isEmpty()) {
            throw new BadFileException(
                    features.folder.file("").toString(),
                    "this data folder has real accounts, so --demo will not add its own. Give it another with --data.");
        }
        return features.database.durably(transaction -> {
            Course course = features.courses.create(transaction, SLUG, "Demo course", ZoneId.systemDefault());
            StringBuilder table = new StringBuilder("login\trole\tpassword\ttoken\n");
            table.append(enrol(transaction, course, "admin", "Demo administrator", Role.ADMINISTRATOR));
            table.append(enrol(transaction, course, "ta", "Demo TA", Role.TA));
            for (int i = 1; i <= STUDENTS; i++) {
                table.append(enrol(transaction, course, "student" + i, "Student " + i, Role.STUDENT));
            }
            // Before the commit, so that there are never accounts whose passwords no one has.
            features.folder.writeSecret(ACCOUNTS_FILE, table.toString());
            return course;
        });
    }

    private String enrol(DSLContext transaction, Course course, String login, String name, Role role) {
        String password = Secrets.password();
        Account account = features.accounts.create(transaction, login, name, password);
        features.courses.enrol(transaction, course, account, role);
        String token = features.credentials.issueToken(transaction, account);
        return String.join("\t", login, role.name().toLowerCase(Locale.ROOT), password, token) + "\n";
    }
}
