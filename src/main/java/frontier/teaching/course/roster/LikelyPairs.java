package frontier.teaching.course.roster;

import static java.util.Objects.requireNonNull;

import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import frontier.teaching.course.roster.RosterFile.Row;
import frontier.teaching.course.roster.RosterPlan.Pair;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.apache.commons.lang3.StringUtils;

/** Finds the people whom a file's new rows resemble. One system calls a student zt1, and another zt1@example.edu. */
final class LikelyPairs {
    /** Of more people with one name, or one ID, none is likelier than the rest. */
    private static final int MOST_ALIKE = 5;

    private final Map<String, List<Enrolment>> absent = new HashMap<>();
    private final KnownAccounts accounts;

    /** {@code absent} are the course's people who have no row. */
    LikelyPairs(List<Enrolment> absent, KnownAccounts accounts) {
        this.accounts = accounts;
        absent.forEach(one -> traits(one.account().login(), one.person())
                .forEach(trait -> this.absent
                        .computeIfAbsent(trait, any -> new ArrayList<>())
                        .add(one)));
    }

    /** No row and no person is in two. Those that are least sure come first, since they need a look. */
    List<Pair> among(List<Row> rows) {
        Set<String> logins = new HashSet<>();
        Set<Row> paired = new HashSet<>();
        List<Pair> pairs = new ArrayList<>();
        List<Pair> candidates = Stream.concat(
                        rows.stream().flatMap(this::inTheCourse), rows.stream().flatMap(this::elsewhere))
                .sorted(Comparator.comparing(pair -> !pair.likely()))
                .toList();
        // Someone from another course may have a row under their own login too.
        rows.forEach(row -> logins.add(row.login()));
        for (Pair pair : candidates) {
            if (!paired.contains(pair.row()) && logins.add(pair.login())) {
                paired.add(pair.row());
                pairs.add(pair);
            }
        }
        pairs.sort(Comparator.comparing(Pair::likely));
        return pairs;
    }

    private Stream<Pair> inTheCourse(Row row) {
        return traits(row.login(), row.person())
                .map(trait -> absent.getOrDefault(trait, List.of()))
                .filter(alike -> alike.size() <= MOST_ALIKE)
                .flatMap(List::stream)
                .distinct()
                .flatMap(one -> pair(row, one).stream());
    }

    private static Optional<Pair> pair(Row row, Enrolment one) {
        boolean sameName = Person.isSameName(one.person().name(), row.person().name());
        boolean sameUser = !Collections.disjoint(
                users(row.login(), row.person()).toList(),
                users(one.account().login(), one.person()).toList());
        String why = sameName && sameUser
                ? "The same name and login"
                : sameName ? "The same name" : "The same login, before the @";
        // Moodle lists staff among the participants.
        boolean likely = sameName && (sameUser || one.role() != Role.STUDENT);
        boolean idsDiffer =
                !one.person().studentId().isEmpty() && !row.person().studentId().isEmpty();
        return idsDiffer && !(sameName && sameUser)
                ? Optional.empty()
                : Optional.of(new Pair(
                        row,
                        one.account().login(),
                        one.person().name(),
                        one,
                        why + (idsDiffer ? ", but another ID" : ""),
                        likely && !idsDiffer));
    }

    /** An ID may only number a file's rows, so the name must agree too. */
    private Stream<Pair> elsewhere(Row row) {
        return KnownAccounts.keys(row.person())
                .filter(key -> !accounts.byLogin().containsKey(row.login()))
                .flatMap(key -> accounts.elsewhere().getOrDefault(key, Collections.emptySortedSet()).stream()
                        .limit(MOST_ALIKE)
                        .flatMap(login -> {
                            String name = requireNonNull(accounts.byLogin().get(login))
                                    .name();
                            boolean sameName =
                                    Person.isSameName(name, row.person().name());
                            String what = StringUtils.substringBefore(key, " ");
                            return sameName || !what.equals("ID")
                                    ? Stream.of(new Pair(
                                            row,
                                            login,
                                            name,
                                            null,
                                            "The same " + (sameName ? "name and " : "") + what,
                                            sameName))
                                    : Stream.empty();
                        }));
    }

    private static Stream<String> traits(String login, Person person) {
        return Stream.concat(
                        users(login, person).map(user -> "user " + user),
                        Stream.of("name " + Person.nameKey(person.name())))
                .filter(trait -> !trait.endsWith(" "));
    }

    private static Stream<String> users(String login, Person person) {
        return Stream.of(login, person.email())
                .map(one -> StringUtils.substringBefore(one, "@"))
                .filter(one -> !one.isEmpty())
                .distinct();
    }
}
