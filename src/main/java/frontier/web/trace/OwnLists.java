package frontier.web.trace;

import frontier.catalog.tasks.trace.HandStep;
import frontier.catalog.tasks.trace.Worksheet;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/**
 * OPEN and CLOSED as a student's own steps leave them, rightly or not. They never come from the judge.
 *
 * @param open in the order in which the entries were written, so that finding the next is the student's work
 */
record OwnLists(List<HandStep.Entry> open, Set<String> closed) {
    static OwnLists after(Worksheet sheet, int steps) {
        List<HandStep.Entry> open = new ArrayList<>(List.of(sheet.firstEntry()));
        Set<String> closed = new HashSet<>();
        for (HandStep step : sheet.steps().subList(0, steps)) {
            open.removeIf(old -> old.state().equals(step.state()));
            closed.add(step.state());
            for (HandStep.Entry entry : step.entries()) {
                open.removeIf(old -> old.state().equals(entry.state()));
                open.add(entry);
                closed.remove(entry.state());
            }
        }
        return new OwnLists(open, closed);
    }

    boolean isOpen(String state) {
        return open.stream().anyMatch(entry -> entry.state().equals(state));
    }
}
