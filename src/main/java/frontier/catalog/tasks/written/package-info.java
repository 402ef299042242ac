/** Tasks that ask for a PDF. */
@NullMarked
package frontier.catalog.tasks.written;

import org.jspecify.annotations.NullMarked;
