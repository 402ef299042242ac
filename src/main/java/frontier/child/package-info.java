/** What every child JVM needs: its jars on disk, a bare command line, and a name for its failures. */
@NullMarked
package frontier.child;

import org.jspecify.annotations.NullMarked;
