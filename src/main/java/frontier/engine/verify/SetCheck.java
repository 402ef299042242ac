package frontier.engine.verify;

import frontier.common.BadFileException;
import frontier.common.MistakeList;
import frontier.engine.extension.Catalog;
import frontier.engine.extension.ReferenceSearches;
import frontier.engine.host.DomainFault;
import frontier.engine.judge.ReferenceResult;
import frontier.engine.problemset.Draws;
import frontier.engine.problemset.Instance;
import frontier.engine.problemset.ProblemSet;
import frontier.engine.problemset.SetFiles;
import frontier.engine.problemset.Solution;
import frontier.engine.problemset.Task;
import frontier.engine.problemset.TaskOrigins;
import frontier.engine.problemset.reader.SetReader;
import frontier.own.OwnProblem;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;

/** Once a set is known to be wrong, searches the rest of it too, so that its author can mend it in one go. */
public final class SetCheck {
    /** The author is waiting to hear of the mistakes that are known already. */
    private static final Duration MOST_TIME = Duration.ofSeconds(90);

    private final MistakeList mistakes;
    private final ReferenceSearches searches;
    private final long end = System.nanoTime() + MOST_TIME.toNanos();
    private int unchecked;
    private boolean domainFailed;

    private SetCheck(MistakeList mistakes, ReferenceSearches searches) {
        this.mistakes = mistakes;
        this.searches = searches;
    }

    /**
     * Reads a set for its author.
     *
     * @throws BadFileException if any of its files has a mistake: with those, and all that the references then find
     */
    public static ProblemSet read(Catalog catalog, SetFiles files, Draws draws) {
        MistakeList mistakes = new MistakeList();
        SetReader.Partial read = SetReader.readPast(mistakes, catalog, files, draws);
        Solution.readAll(files, read.set(), mistakes);
        if (!mistakes.isEmpty()) {
            throw new SetCheck(mistakes, new ReferenceSearches(catalog)).all(files, read.set(), read.guessed());
        }
        return read.set();
    }

    /** Adds to the first instances that the references refused all the others, and the set's warnings. */
    static BadFileException widen(BadFileException first, SetFiles files, ProblemSet set, ReferenceSearches searches) {
        MistakeList mistakes = new MistakeList();
        mistakes.add(first);
        return new SetCheck(mistakes, searches).all(files, set, Set.of());
    }

    private BadFileException all(SetFiles files, ProblemSet set, Set<String> guessed) {
        List<Task> sound = set.codeTasks().stream()
                .map(task -> task.withInstances(judgeable(task, guessed.contains(task.id()))))
                .toList();
        mistakes.addAll(SetWarnings.of(set.withTasks(sound), searches));
        mistakes.addAll(SetWarnings.ofTiers(set, new TaskOrigins(files)));
        List<String> problems = new ArrayList<>(mistakes.problems());
        if (unchecked > 0) {
            problems.add("The references were stopped after " + MOST_TIME.toSeconds() + " seconds, with " + unchecked
                    + " instances to go. Those are checked once these mistakes are mended.");
        }
        return new BadFileException(problems);
    }

    /** Where the task's rules are a guess, an instance is not held to them: only its listed cost is wanted. */
    private List<Instance> judgeable(Task task, boolean guessed) {
        List<Instance> sound = new ArrayList<>();
        for (Instance instance : task.instances()) {
            if (System.nanoTime() - end > 0) {
                unchecked++;
            } else if (instance.definition() instanceof OwnProblem) {
                if (!guessed && !domainFailed) {
                    tryOwn(task, instance).ifPresent(reference -> sound.add(instance));
                }
            } else if (!guessed) {
                mistakes.attempt(() -> searches.catalog().kindOf(task).reference(task, instance, searches))
                        .ifPresent(reference -> sound.add(instance));
            } else if (instance.listedCost() != null) {
                new MistakeList()
                        .attempt(() -> searches.optimum(task, instance))
                        .ifPresent(optimum -> sound.add(instance));
            }
        }
        return sound;
    }

    /** A fault of a set's own domain is told once, and not for each instance. */
    private Optional<ReferenceResult> tryOwn(Task task, Instance instance) {
        try {
            return mistakes.attempt(() -> searches.catalog().kindOf(task).reference(task, instance, searches));
        } catch (DomainFault e) {
            domainFailed = !e.isOfTheText();
            if (!domainFailed
                    || mistakes.problems().stream().noneMatch(told -> told.contains(DomainFault.OF_THE_DOMAIN))) {
                mistakes.add(e.in(instance));
            }
            return Optional.empty();
        }
    }
}
