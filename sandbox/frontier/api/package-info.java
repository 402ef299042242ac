/** What students compile against: problems, heuristics, answers and the interfaces that tasks ask for. */
@NullMarked
package frontier.api;

import org.jspecify.annotations.NullMarked;
