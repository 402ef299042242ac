/** Bounds the heap that jobs take together, and keeps on the disk what has to wait. */
@NullMarked
package frontier.common.memory;

import org.jspecify.annotations.NullMarked;
