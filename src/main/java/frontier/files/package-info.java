/** Reads what users bring, within stated limits: archives, folders and text. */
@NullMarked
package frontier.files;

import org.jspecify.annotations.NullMarked;
