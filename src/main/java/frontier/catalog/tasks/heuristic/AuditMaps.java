package frontier.catalog.tasks.heuristic;

import frontier.common.memory.HeapBudget;
import frontier.search.CostTable;
import frontier.search.Distances;
import frontier.search.Reachable;
import frontier.space.Definition;
import frontier.space.GrowingSpace;
import frontier.space.PackedSpace;
import frontier.space.Side;
import frontier.space.Space;
import java.io.Serializable;
import java.lang.ref.SoftReference;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/** What one task's audits would work out alike for every student, kept for as long as the heap can spare it. Thread-safe. */
public final class AuditMaps implements Serializable {
    /** Among all the task's instances. A state takes 8 bytes, and its packed form if it has one. */
    private static final long MOST_STATES = 2_500_000;

    /** The states that the start leads to, and every state's true distance to a goal. Neither is ever changed. */
    record AuditMap(BitSet reachable, CostTable distances) {}

    /** As a new copy of the problem numbers it. {@code packed} is null where all copies number alike. */
    @SuppressWarnings("ArrayRecordComponent") // Never compared or hashed.
    private record Kept(AuditMap map, long @Nullable [] packed) {}

    private transient @Nullable IdentityHashMap<Definition, SoftReference<Kept>> kept;
    private transient long states;

    /** Dijkstra's algorithm back from the goals, over the states that have numbers. */
    static CostTable distances(Space space) {
        if (space instanceof GrowingSpace growing) {
            growing.freeze();
        }
        return Distances.from(space, Side.BACKWARD, space.goals(), (from, to) -> {
            HeapBudget.giveWay(to);
            return true;
        });
    }

    static BitSet reachable(Space space) {
        return Reachable.from(space, new int[] {space.start()}, Audit.EXHAUSTIVE_STATES);
    }

    /**
     * The map in the numbers of {@code space}, which then has a number for each of its states. Nothing if the problem is not one
     * to keep.
     *
     * @param reachableStates how many there are if the audit takes them all, or else null
     */
    Optional<AuditMap> of(Definition problem, Space space, @Nullable Integer reachableStates) {
        Integer size = space instanceof PackedSpace
                ? reachableStates
                : space instanceof GrowingSpace ? null : (Integer) space.size();
        SoftReference<Kept> place = size == null ? null : placeFor(problem, size);
        if (place == null) {
            return Optional.empty();
        }
        Kept one = place.get();
        if (one == null) {
            one = workOut(problem.open());
            keep(problem, one);
        }
        return Optional.of(one.packed == null ? one.map : renumbered(one.map, space.unpack(one.packed)));
    }

    private synchronized @Nullable SoftReference<Kept> placeFor(Definition problem, int size) {
        if (!all().containsKey(problem) && states + size <= MOST_STATES) {
            states += size;
            all().put(problem, new SoftReference<>(null));
        }
        return all().get(problem);
    }

    private synchronized void keep(Definition problem, Kept one) {
        all().put(problem, new SoftReference<>(one));
    }

    private synchronized IdentityHashMap<Definition, SoftReference<Kept>> all() {
        if (kept == null) {
            kept = new IdentityHashMap<>();
        }
        return kept;
    }

    private static Kept workOut(Space space) {
        // Its first clone trims a bit set, which must not happen once threads share it.
        AuditMap map = new AuditMap((BitSet) reachable(space).clone(), distances(space));
        return new Kept(
                map,
                space instanceof GrowingSpace
                        ? space.pack(IntStream.range(0, space.size()).toArray())
                        : null);
    }

    private static AuditMap renumbered(AuditMap map, int[] numbers) {
        AuditMap own = new AuditMap(new BitSet(), new CostTable());
        for (int state = 0; state < numbers.length; state++) {
            own.reachable.set(numbers[state], map.reachable.get(state));
            own.distances.set(numbers[state], map.distances.get(state));
        }
        return own;
    }
}
