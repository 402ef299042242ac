/** How a problem set becomes an assignment's version: uploaded, verified in the background, then published. */
@NullMarked
package frontier.teaching.publishing;

import org.jspecify.annotations.NullMarked;
