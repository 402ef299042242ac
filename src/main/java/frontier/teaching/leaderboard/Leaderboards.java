package frontier.teaching.leaderboard;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;
import static java.util.Objects.requireNonNull;

import frontier.engine.problemset.Task;
import frontier.platform.database.Database;
import frontier.teaching.assignment.Assignment;
import frontier.teaching.assignment.Assignments;
import frontier.teaching.assignment.Extensions;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.course.Member;
import frontier.teaching.course.Person;
import frontier.teaching.grading.BoardPhase;
import java.time.Clock;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.DoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Shows boards to their readers. A student learns nothing of another but an alias and its totals. */
public final class Leaderboards {
    private final DSLContext sql;
    private final SetVersions versions;

    private final Rankings rankings;
    private final Assignments assignments;
    private final Extensions extensions;
    private final Clock clock;

    public Leaderboards(
            Database database,
            Assignments assignments,
            Extensions extensions,
            SetVersions versions,
            BoardControls controls,
            Clock clock) {
        this.sql = database.sql();
        rankings = new Rankings(sql, assignments, extensions, controls);
        this.assignments = assignments;
        this.extensions = extensions;
        this.versions = versions;

        this.clock = clock;
    }

    /** The tasks that have a board. */
    public List<Task> tasks(Assignment assignment) {
        return versions.set(assignment.versionId()).tasks().stream()
                .filter(Task::leaderboard)
                .toList();
    }

    public Optional<Task> task(Assignment assignment, String id) {
        return tasks(assignment).stream().filter(task -> task.id().equals(id)).findFirst();
    }

    /**
     * A page of a board, counted from 1.
     *
     * @param assignment on the reader's terms
     * @param previewFinal whether staff want the final standings before their release
     */
    public Leaderboard board(Member reader, Assignment assignment, Task task, int page, boolean previewFinal) {
        BoardPhase phase =
                (previewFinal && reader.isStaff()) || assignment.terms().hasReleasedHidden(clock.instant())
                        ? BoardPhase.FINAL
                        : BoardPhase.PROVISIONAL;

        boolean last = phase == BoardPhase.FINAL;
        Rankings.Current current = rankings.of(assignment.id(), task, phase)
                .without(last && !reader.isStaff() ? unreleased(assignment) : Set.of());
        Ranking ranking = current.ranking();
        BaselineRows baselines = new BaselineRows(task, versions.references(assignment.versionId()), phase);
        List<Ranking.Entry> best = ranking.best();
        int first = (int) Math.min(best.size(), (page - 1L) * Leaderboard.PAGE_SIZE);
        List<Ranking.Entry> onPage = best.subList(first, Math.min(best.size(), first + Leaderboard.PAGE_SIZE));
        Stream<Ranking.Entry> named = Stream.concat(onPage.stream(), ranking.records().stream());
        RowNamer rows = new RowNamer(reader, baselines, named);
        List<Leaderboard.Row> shown = new ArrayList<>(page == 1 ? baselines.rows() : List.of());
        for (int i = 0; i < onPage.size(); i++) {
            shown.add(rows.of(onPage.get(i), first + i + 1));
        }
        int own = best.stream()
                .map(Ranking.Entry::account)
                .toList()
                .indexOf(reader.account().id());
        Leaderboard board = new Leaderboard(
                task.id(),
                task.rules().ranksByCost(),
                task.rules().ranksByRatio(),
                phase,
                current.frozenAt(),
                shown,
                own < 0 ? null : rows.of(best.get(own), own + 1),
                best.size(),
                last ? current.waiting().size() : 0,
                ranking.records().stream().map(entry -> rows.of(entry, null)).toList());
        // The sort is stable, so students keep their order, and a baseline stands above those who only match it.
        shown.sort(Comparator.comparingDouble(board::total));
        return board;
    }

    /** Those whose extension has not ended. A classmate could otherwise read them their hidden totals, or time their hidden runs. */
    private Set<Long> unreleased(Assignment assignment) {
        Assignment forClass = assignments.get(assignment.id());
        Map<Long, Extensions.Extension> extended = new HashMap<>(extensions.all(assignment));
        extended.values().removeIf(own -> own.applyTo(forClass).terms().hasReleasedHidden(clock.instant()));
        return extended.keySet();
    }
    /** Names entries for one reader. */
    private final class RowNamer {
        private final Member reader;
        private final DoubleFunction<Optional<Double>> costRatio;
        private final Map<Long, org.jooq.Record> people;

        RowNamer(Member reader, BaselineRows baselines, Stream<Ranking.Entry> entries) {
            this.reader = reader;
            costRatio = baselines.costRatio();
            Set<Long> accounts = Stream.concat(
                            entries.map(Ranking.Entry::account),
                            Stream.of(reader.account().id()))
                    .collect(Collectors.toSet());
            people = sql.select(MEMBERSHIP.fields())
                    .select(ACCOUNT.ALIAS)
                    .from(MEMBERSHIP.join(ACCOUNT).on(ACCOUNT.ID.eq(MEMBERSHIP.ACCOUNT_ID)))
                    .where(MEMBERSHIP.COURSE_ID.eq(reader.course().id()), MEMBERSHIP.ACCOUNT_ID.in(accounts))
                    .fetchMap(MEMBERSHIP.ACCOUNT_ID);
        }

        Leaderboard.Row of(Ranking.Entry entry, @Nullable Integer rank) {
            org.jooq.Record person = requireNonNull(people.get(entry.account()));
            return new Leaderboard.Row(
                    rank,
                    person.get(ACCOUNT.ALIAS),
                    entry.expansions(),
                    entry.steps(),
                    entry.cost(),
                    costRatio.apply(entry.cost()).orElse(null),
                    entry.receivedAt(),
                    reader.isStaff() || entry.account() == reader.account().id()
                            ? Long.valueOf(entry.submission())
                            : null,
                    reader.isStaff() ? Person.of(person).name() : null);
        }
    }
}
