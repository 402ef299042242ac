/** What a run leaves behind for someone to watch: its calls, its path, and where it went wrong. */
@NullMarked
package frontier.engine.judge.evidence;

import org.jspecify.annotations.NullMarked;
