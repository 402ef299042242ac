/** What those who run the server use: its status, its metrics, and the command line's way in. */
@NullMarked
package frontier.web.operations;

import org.jspecify.annotations.NullMarked;
