/** The half of each built-in domain that only the judge needs: reading, solving and showing its problems. */
@NullMarked
package frontier.catalog.domains;

import org.jspecify.annotations.NullMarked;
