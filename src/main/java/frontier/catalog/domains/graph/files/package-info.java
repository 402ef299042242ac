/** Reads networks, and cases on them, from DIMACS and CSV files. */
@NullMarked
package frontier.catalog.domains.graph.files;

import org.jspecify.annotations.NullMarked;
