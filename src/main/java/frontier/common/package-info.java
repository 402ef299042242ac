/** What every layer uses: text and archives within limits, numbers as people write them, and errors for users. */
@NullMarked
package frontier.common;

import org.jspecify.annotations.NullMarked;
