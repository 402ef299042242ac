package frontier.web.view;

import java.util.List;

/** A course on the home page. */
public record CourseView(String title, List<AssignmentView> assignments) {}
