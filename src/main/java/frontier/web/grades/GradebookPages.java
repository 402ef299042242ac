package frontier.web.grades;

import frontier.app.Features;
import frontier.assignment.Assignment;
import frontier.course.Enrolment;
import frontier.course.Role;
import frontier.gradebook.Grade;
import frontier.web.http.Access;
import frontier.web.http.Fields;
import frontier.web.http.Lookups;
import frontier.web.http.Templates;
import frontier.web.view.Paging;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.LongFunction;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;

/** The gradebook, and how the class did on each task. */
public final class GradebookPages {
    private static final int PAGE_SIZE = 100;

    /** One student's line. */
    public record Line(Enrolment student, Grade grade, boolean extended) {}

    /** Which lines to show. */
    public enum Filter {
        ALL("Everyone"),
        MISSING("Nothing handed in"),
        PENDING("To be marked"),
        LATE("Late"),
        SHORT("Below full marks"),
        OVERRIDDEN("Overridden"),
        EXTENDED("With an extension"),
        DROPPED("Dropped");

        private final String title;

        Filter(String title) {
            this.title = title;
        }

        public String title() {
            return title;
        }

        boolean shows(Line line) {
            Grade grade = line.grade;
            return line.student.isActiveStudent() == (this != DROPPED)
                    && switch (this) {
                        case ALL -> true;
                        case MISSING -> !grade.hasSubmitted();
                        case PENDING -> grade.isPending();
                        case LATE -> grade.daysLate() > 0;
                        case SHORT -> Objects.requireNonNullElse(grade.total(), 0.0) < grade.maxScore();
                        case OVERRIDDEN -> grade.isOverridden();
                        case EXTENDED -> line.extended;
                        case DROPPED -> line.student.role() == Role.STUDENT;
                    };
        }
    }

    private final Features features;
    private final Lookups lookups;
    private final Templates templates;

    public GradebookPages(Features features, Lookups lookups, Templates templates) {
        this.features = features;
        this.lookups = lookups;
        this.templates = templates;
    }

    public void register(RoutesConfig routes) {
        routes.get(Lookups.ASSIGNMENT_PATH + "/gradebook", this::gradebook, Access.STAFF);
        routes.get(Lookups.ASSIGNMENT_PATH + "/class", this::classResults, Access.STAFF);
    }

    private void gradebook(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        DSLContext sql = features.database.sql();
        LongFunction<Grade> grades = features.gradebook.all(assignment);
        Set<Long> extended = features.extensions.all(sql, assignment).keySet();
        List<Line> all = features.courses.roster(sql, assignment.course()).stream()
                .map(student -> new Line(
                        student,
                        grades.apply(student.account().id()),
                        extended.contains(student.account().id())))
                .toList();
        String search = Fields.query(ctx, "search");
        String section = Fields.query(ctx, "section");
        Filter filter = Fields.choice(
                "The filter", StringUtils.defaultIfEmpty(Fields.query(ctx, "filter"), "all"), Filter.class);
        List<Line> found = all.stream()
                .filter(line -> filter.shows(line)
                        && line.student.matches(search)
                        && (section.isEmpty() || line.student.person().section().equals(section)))
                .toList();
        Map<String, Object> model = new HashMap<>(
                Map.of("search", search, "section", section, "filter", filter, "filters", Filter.values()));
        model.put("heading", lookups.heading(ctx, assignment));
        model.put("parts", features.gradebook.parts(assignment));
        model.put(
                "sections",
                all.stream()
                        .map(line -> line.student.person().section())
                        .filter(name -> !name.isEmpty())
                        .distinct()
                        .sorted()
                        .toList());
        model.put("lines", Paging.slice(found, Fields.page(ctx), PAGE_SIZE));
        model.put("paging", Paging.of(Fields.page(ctx), PAGE_SIZE, found.size(), ctx.queryParamMap()));
        model.put(
                "unmarked",
                all.stream()
                        .filter(Filter.ALL::shows)
                        .mapToInt(line -> line.grade.unmarked().size())
                        .sum());
        templates.render(ctx, "grades/gradebook", model);
    }

    private void classResults(Context ctx) {
        Assignment assignment = lookups.assignment(ctx);
        templates.render(
                ctx,
                "grades/class",
                Map.of("heading", lookups.heading(ctx, assignment), "tasks", features.classResults.of(assignment)));
    }
}
