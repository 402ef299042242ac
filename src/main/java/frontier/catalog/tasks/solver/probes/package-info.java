/** Small generated graphs that a solver is also judged on, and the shrinking of one that it fails. */
@NullMarked
package frontier.catalog.tasks.solver.probes;

import org.jspecify.annotations.NullMarked;
