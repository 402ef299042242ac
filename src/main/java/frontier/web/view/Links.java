package frontier.web.view;

import frontier.teaching.assignment.Assignment;
import frontier.teaching.course.Course;

/** The addresses of pages. */
public final class Links {
    private Links() {}

    public static String course(Course course) {
        return "/courses/" + course.slug();
    }

    public static String assignment(Course course, String slug) {
        return course(course) + "/assignments/" + slug;
    }

    public static String assignment(Assignment assignment) {
        return assignment(assignment.course(), assignment.slug());
    }

    public static String submission(long id) {
        return "/submissions/" + id;
    }

    /** {@code place} counts a task's visible instances from 1. */
    public static String replay(long submission, String task, int place) {
        return submission(submission) + "/replay/" + task + "/" + place;
    }
}
