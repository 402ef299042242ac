/** The command line: parse, call a feature, print. */
@NullMarked
package frontier.cli;

import org.jspecify.annotations.NullMarked;
