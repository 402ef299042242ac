package frontier.teaching.course.roster;

import frontier.teaching.course.Enrolment;
import frontier.teaching.course.Person;
import frontier.teaching.course.Role;
import frontier.teaching.course.roster.RosterFile.Row;
import frontier.teaching.course.roster.RosterFile.Skipped;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Matches a file's rows to a course's people by login, or else student ID, email address or Canvas ID. Use it once. */
final class RosterMatcher {
    private final KnownAccounts accounts;
    private final Map<String, Enrolment> byKey = new HashMap<>();
    private final List<Enrolment> roster;

    /** By account, the line that is theirs. */
    private final Map<Long, Integer> matchedOn = new HashMap<>();

    private final List<Row> newcomers = new ArrayList<>();
    private final List<RosterPlan.Changed> changed = new ArrayList<>();
    private final List<Skipped> skipped = new ArrayList<>();
    private final List<String> notes = new ArrayList<>();
    private final Set<String> loginsWithIds = new HashSet<>();
    private int unchanged;

    RosterMatcher(List<Enrolment> roster, KnownAccounts accounts) {
        this.roster = roster;
        this.accounts = accounts;
        roster.forEach(one -> keys(one.account().login(), one.person())
                .forEach(key -> byKey.merge(key, one, (first, second) -> first.dropped() ? second : first)));
    }

    RosterPlan plan(RosterFile file) {
        skipped.addAll(file.skipped());
        file.rows().stream()
                .filter(row -> !row.person().studentId().isEmpty())
                .forEach(row -> loginsWithIds.add(row.login()));
        // A row that has someone's login has the better claim to them.
        file.rows().stream()
                .sorted(Comparator.comparing(row -> !byKey.containsKey("login " + row.login())))
                .forEach(this::match);
        Set<String> spared = skipped.stream()
                .flatMap(one -> one.clues().stream())
                .map(Person::nameKey)
                .filter(clue -> !clue.isEmpty())
                .collect(Collectors.toSet());
        List<Enrolment> absent = roster.stream()
                .filter(one -> !matchedOn.containsKey(one.account().id()))
                .filter(one -> one.role() != Role.STUDENT || clues(one).noneMatch(spared::contains))
                .toList();
        List<RosterPlan.Pair> pairs = new LikelyPairs(absent, accounts).among(newcomers);
        Set<Row> pairedRows = pairs.stream().map(RosterPlan.Pair::row).collect(Collectors.toSet());
        Set<String> pairedLogins = pairs.stream().map(RosterPlan.Pair::login).collect(Collectors.toSet());
        return new RosterPlan(
                newcomers.stream()
                        .filter(row -> !pairedRows.contains(row))
                        .map(row -> RosterPlan.Added.of(row.login(), row.person()))
                        .toList(),
                changed,
                absent.stream()
                        .filter(one -> one.isActiveStudent()
                                && !pairedLogins.contains(one.account().login()))
                        .toList(),
                unchanged,
                pairs,
                Stream.of(
                                file.notes().stream(),
                                skipped.stream()
                                        .sorted(Comparator.comparingInt(Skipped::line))
                                        .map(Skipped::note),
                                notes.stream())
                        .flatMap(some -> some)
                        .toList());
    }

    private static Stream<String> clues(Enrolment one) {
        Person person = one.person();
        return Stream.of(one.account().login(), person.name(), person.email(), person.studentId(), person.canvasId())
                .map(Person::nameKey);
    }

    private void match(Row row) {
        Enrolment match = keys(row.login(), row.person())
                .map(byKey::get)
                .filter(Objects::nonNull)
                .findFirst()
                .orElse(null);
        noteHolder(row, match == null);
        if (match == null) {
            newcomers.add(row);
            return;
        }
        String login = match.account().login();
        Integer earlier = matchedOn.putIfAbsent(match.account().id(), row.line());
        if (earlier != null) {
            skipped.add(row.skipped(
                    "both it and line " + earlier + " fit " + login + ", by login, ID or email address. Correct one."));
        } else if (!isSamePerson(row, match)) {
            skipped.add(
                    row.skipped("its ID or address is that of " + match.person().name() + " (" + login
                            + "), but the login, the name and the rest differ. Correct that or, if this is the same"
                            + " student, the name."));
        } else if (takesAnothersId(row, match)) {
            skipped.add(row.skipped(
                    "someone else on the roster has the ID " + row.person().studentId() + ". Correct one."));
        } else if (match.role() != Role.STUDENT) {
            notes.add("Line " + row.line() + ": " + login + " is staff, and stays so.");
        } else {
            RosterPlan.Changed.of(match, row.person()).ifPresentOrElse(changed::add, () -> unchanged++);
            if (!row.login().equals(login) && !row.login().equals(row.person().email())) {
                notes.add("Line " + row.line() + ": " + row.login() + " has the ID or address of " + login
                        + ", and keeps that login.");
            }
        }
    }

    /** Unless its holder has a row too, which then gives them another. */
    private boolean takesAnothersId(Row row, Enrolment match) {
        Enrolment holder = byKey.get("ID " + Person.idKey(row.person().studentId()));
        return holder != null
                && !holder.dropped()
                && !holder.equals(match)
                && !loginsWithIds.contains(holder.account().login());
    }

    private void noteHolder(Row row, boolean isNew) {
        KnownAccounts.Holder holder = accounts.byLogin().get(row.login());
        if (holder == null || Person.isSameName(holder.name(), row.person().name())) {
            return;
        }
        if (holder.selfRegistered()) {
            notes.add("Line " + row.line() + ": someone took the login " + row.login()
                    + " with a join code, under the name " + holder.name()
                    + ". If that is not this student, make them a password link, which signs the other out.");
        } else if (isNew && !row.person().name().isEmpty()) {
            notes.add("Line " + row.line() + ": the login " + row.login() + " belongs to " + holder.name()
                    + ", who will be enrolled as " + row.person().name()
                    + ". If that is someone else, correct the login.");
        }
    }

    /** A mistyped ID, one that only numbers the rows, or an address that several share must not hand a student's account and grades to another. */
    private static boolean isSamePerson(Row row, Enrolment match) {
        Person known = match.person();
        String id = row.person().studentId();
        boolean idsDiffer = !id.isEmpty()
                && !known.studentId().isEmpty()
                && !Person.idKey(id).equals(Person.idKey(known.studentId()));
        return row.login().equals(match.account().login())
                || (!known.canvasId().isEmpty()
                        && known.canvasId().equals(row.person().canvasId()))
                || (!known.email().isEmpty()
                        && known.email().equals(row.person().email())
                        && !idsDiffer)
                || Person.isSameName(known.name(), row.person().name());
    }

    private static Stream<String> keys(String login, Person person) {
        return Stream.of(
                        Stream.of("login " + login),
                        KnownAccounts.keys(person),
                        Stream.of("Canvas " + person.canvasId()))
                .flatMap(some -> some)
                .filter(key -> !key.endsWith(" "));
    }
}
