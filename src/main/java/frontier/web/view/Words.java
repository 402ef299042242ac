package frontier.web.view;

import frontier.course.Assignment;
import frontier.course.Course;
import frontier.problemset.Decimals;
import frontier.search.SearchResult;
import java.time.Instant;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import org.jspecify.annotations.Nullable;

/** How values are written on pages. */
final class Words {
    private static final DateTimeFormatter TIME = DateTimeFormatter.ofPattern("d MMM yyyy, HH:mm:ss z", Locale.ENGLISH);

    private Words() {}

    static String time(@Nullable Instant instant, Course course) {
        return instant == null ? "" : TIME.format(instant.atZone(course.zone()));
    }

    static String score(double score, double most) {
        return Decimals.show(score) + " / " + Decimals.show(most);
    }

    static String cost(@Nullable Double cost) {
        return cost == null ? "" : cost == SearchResult.NO_PATH ? "no path" : Decimals.show(cost);
    }

    static String path(Course course, Assignment assignment) {
        return "/courses/" + course.slug() + "/assignments/" + assignment.slug();
    }
}
