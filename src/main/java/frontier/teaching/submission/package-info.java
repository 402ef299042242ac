/** Receives submissions, queues their gradings, and shows each reader what they may see of the results. */
@NullMarked
package frontier.teaching.submission;

import org.jspecify.annotations.NullMarked;
