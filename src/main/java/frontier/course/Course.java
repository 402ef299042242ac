package frontier.course;

import java.time.ZoneId;

/** A course. Its slug names it in addresses, and its times are shown in its zone. */
public record Course(long id, String slug, String title, ZoneId zone) {}
