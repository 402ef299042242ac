/** Backups: one zip that holds a whole database, for H2 and PostgreSQL alike. */
@NullMarked
package frontier.platform.backup;

import org.jspecify.annotations.NullMarked;
