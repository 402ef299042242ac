/** Opens the data folder and its database, and keeps files in it. */
@NullMarked
package frontier.platform.database;

import org.jspecify.annotations.NullMarked;
