/** What a domain, an algorithm's reference and a kind of task must provide. */
@NullMarked
package frontier.engine.extension;

import org.jspecify.annotations.NullMarked;
