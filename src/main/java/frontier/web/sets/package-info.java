/** Administrators' pages about an assignment: its problem set, that set's versions, and its terms. */
@NullMarked
package frontier.web.sets;

import org.jspecify.annotations.NullMarked;
