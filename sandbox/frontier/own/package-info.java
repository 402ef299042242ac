/** The problems of a set's own domain, as a runner, a domain's host and the judge all see them. */
@NullMarked
package frontier.own;

import org.jspecify.annotations.NullMarked;
