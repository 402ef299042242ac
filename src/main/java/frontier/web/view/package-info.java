/** What the templates show, already worded, so that they hold no logic. */
@NullMarked
package frontier.web.view;

import org.jspecify.annotations.NullMarked;
