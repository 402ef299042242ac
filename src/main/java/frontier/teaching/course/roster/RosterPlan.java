package frontier.teaching.course.roster;

import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * What importing a file would do to a course. It never touches staff.
 *
 * @param dropped the students who are not in the file
 * @param pairs the rows that wait for an answer. Neither they nor the people whom they resemble are in the other lists.
 * @param notes rows that are passed over, and why
 */
public record RosterPlan(
        List<Added> added,
        List<Changed> changed,
        List<Enrolment> dropped,
        int unchanged,
        List<Pair> pairs,
        List<String> notes) {
    /** Someone new to the course. */
    public record Added(String login, Person person) {
        static Added of(String login, Person person) {
            return new Added(login, Person.named(login).updatedBy(person));
        }
    }

    /** Someone who is or was in it. {@code what} says how they change. */
    public record Changed(Enrolment enrolment, Person person, String what) {
        /** Nothing if the row changes nothing. */
        static Optional<Changed> of(Enrolment before, Person row) {
            Person after = before.person().updatedBy(row);
            List<String> what = new ArrayList<>(before.dropped() ? List.of("comes back") : List.of());
            what.addAll(before.person().differences(after));
            return what.isEmpty() ? Optional.empty() : Optional.of(new Changed(before, after, String.join("; ", what)));
        }
    }

    /**
     * A row that may be of someone who has another login.
     *
     * @param enrolment null for someone who is known from another course
     * @param likely whether to take them for one person unless told otherwise
     */
    public record Pair(
            RosterFile.Row row,
            String login,
            String name,
            @Nullable Enrolment enrolment,
            String why,
            boolean likely) {
        public String where() {
            if (enrolment == null) {
                return "in another course";
            }
            return enrolment.role() != Role.STUDENT ? "staff" : enrolment.dropped() ? "dropped" : "enrolled";
        }
    }

    /** The plan once it is known which pairs are one person. */
    public RosterPlan deciding(Predicate<Pair> isOnePerson) {
        List<Added> allAdded = new ArrayList<>(added);
        List<Changed> allChanged = new ArrayList<>(changed);
        List<Enrolment> allDropped = new ArrayList<>(dropped);
        int allUnchanged = unchanged;
        for (Pair pair : pairs) {
            Enrolment known = pair.enrolment;
            if (!isOnePerson.test(pair)) {
                allAdded.add(Added.of(pair.row.login(), pair.row.person()));
                if (known != null && known.isActiveStudent()) {
                    allDropped.add(known);
                }
            } else if (known == null) {
                allAdded.add(Added.of(pair.login, pair.row.person()));
            } else if (known.role() == Role.STUDENT) {
                Optional<Changed> change = Changed.of(known, pair.row.person());
                change.ifPresent(allChanged::add);
                allUnchanged += change.isEmpty() ? 1 : 0;
            }
        }
        return new RosterPlan(allAdded, allChanged, allDropped, allUnchanged, List.of(), notes);
    }

    /** Whether anyone is dropped, or may be. */
    public boolean mayDrop() {
        return !deciding(pair -> false).dropped.isEmpty();
    }
}
