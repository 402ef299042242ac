/** What an operator can set: one file in the data folder, and the environment over it. */
@NullMarked
package frontier.platform.settings;

import org.jspecify.annotations.NullMarked;
