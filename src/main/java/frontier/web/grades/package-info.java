/** Staff's pages about an assignment's grades: the gradebook, one student, the class's results and regrades. */
@NullMarked
package frontier.web.grades;

import org.jspecify.annotations.NullMarked;
