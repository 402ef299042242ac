/** Durable jobs, shared by every process on one database. */
@NullMarked
package frontier.queue;

import org.jspecify.annotations.NullMarked;
