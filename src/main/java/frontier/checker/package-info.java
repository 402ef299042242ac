/** The starter kit's checker: the same judge, on a student's own machine and the visible instances. */
@NullMarked
package frontier.checker;

import org.jspecify.annotations.NullMarked;
