/** Files for other programs: grades for a spreadsheet, Canvas or Moodle, and sources for a plagiarism check. */
@NullMarked
package frontier.teaching.gradebook.export;

import org.jspecify.annotations.NullMarked;
