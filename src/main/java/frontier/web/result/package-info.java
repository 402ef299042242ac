/** A submission's pages: its result as it comes in, its plots, its files, its mark and the requests about it. */
@NullMarked
package frontier.web.result;

import org.jspecify.annotations.NullMarked;
