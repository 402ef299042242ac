/** The seccomp filter and resource limits that keep a sandbox JVM away from its host. */
@NullMarked
package frontier.runner.lock;

import org.jspecify.annotations.NullMarked;
