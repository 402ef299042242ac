/** The form that writes a whole set around bare maps, mazes and graphs. */
@NullMarked
package frontier.teaching.publishing.quick;

import org.jspecify.annotations.NullMarked;
