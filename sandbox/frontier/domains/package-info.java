/** The half of each built-in domain that a sandbox needs. The rest is in {@code frontier.catalog.domains}. */
@NullMarked
package frontier.domains;

import org.jspecify.annotations.NullMarked;
