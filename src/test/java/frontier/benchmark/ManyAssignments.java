package frontier.benchmark;

import frontier.teaching.assignment.Assignment;
import frontier.testing.Contest;
import frontier.testing.Crowd;
import frontier.testing.Site;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The pages that span a course of 500 students, once it has 20 assignments and once it has 2. Everyone is late for each. */
final class ManyAssignments {
    private ManyAssignments() {}

    static void compare(Path scratch) throws Exception {
        Costs few = new Costs();
        Costs many = new Costs();
        try (Site site = many.counting(few.counting(new Site(scratch, Map.of()).grading()))) {
            LargeCourse course = new LargeCourse(site, Crowd.enrol(site, 500));
            add(course, 2);
            measure(course, few);
            add(course, 18);
            measure(course, many);
        }
        many.printBeside(few);
    }

    private static void add(LargeCourse course, int count) {
        for (int i = 0; i < count; i++) {
            Assignment assignment = course.site().assign(Contest.set());
            long model = course.site().graded("ann", assignment, Contest.right());
            course.setTerms(assignment);
            course.upload(List.of(model), 2);
        }
    }

    private static void measure(LargeCourse course, Costs costs) throws Exception {
        Site site = course.site();
        costs.read("A student's home", site.browser(course.students().get(0).login()), "/");
        for (String page : List.of("/grades.csv", "/late-days", "/assignments/a1/gradebook")) {
            costs.read(page, site.browser("ta"), Site.COURSE + page);
        }
    }
}
