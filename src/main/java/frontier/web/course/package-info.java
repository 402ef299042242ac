/** Staff's pages about a course: its settings, its roster, its log and its exports. */
@NullMarked
package frontier.web.course;

import org.jspecify.annotations.NullMarked;
