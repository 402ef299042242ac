/** The deterministic problems that the runner, the references and the judge all share. */
@NullMarked
package frontier.space;

import org.jspecify.annotations.NullMarked;
