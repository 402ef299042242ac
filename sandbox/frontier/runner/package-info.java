/** The process that runs a submission: it locks itself, loads the classes and streams their decisions. */
@NullMarked
package frontier.runner;

import org.jspecify.annotations.NullMarked;
