/** One-way searches that expand the least key. */
@NullMarked
package frontier.catalog.algorithms.bestfirst;

import org.jspecify.annotations.NullMarked;
