/** Keeps each task's first failing run, and makes the other runs again when someone asks to see them. */
@NullMarked
package frontier.teaching.grading.recording;

import org.jspecify.annotations.NullMarked;
