package frontier.mutants;

import frontier.api.Answer;
import frontier.api.Heuristic;
import frontier.api.Solver;
import frontier.api.TwoWaySolver;
import java.lang.reflect.Constructor;
import java.util.Collection;
import java.util.List;
import java.util.Map;

/** Runs a mutant in this JVM, with a cap on the turns of its loops. */
record Trial(Mutant mutant, Constructor<?> constructor) {
    /** Ten times what a search with no check for cycles can need on a shallow graph. */
    private static final int MOST_TURNS = 200_000;

    /** One for each mutant that compiles. */
    static List<Trial> of(Collection<Mutant> mutants) {
        return Javac.compile(mutants, Trial::capped).entrySet().stream()
                .map(compiled -> load(compiled.getKey(), compiled.getValue()))
                .toList();
    }

    /** An endless loop ends as endless recursion does. */
    private static String capped(String source) {
        return source.replaceFirst("(?m)^public class .*\\{$", "$0 int turns;")
                .replaceAll(
                        "(?m)^ *(while|for) .*\\{$",
                        "$0 if (++turns > " + MOST_TURNS + ") throw new StackOverflowError();");
    }

    private static Trial load(Mutant mutant, Map<String, byte[]> classes) {
        ClassLoader loader = new ClassLoader(Trial.class.getClassLoader()) {
            @Override
            protected Class<?> findClass(String name) throws ClassNotFoundException {
                byte[] bytes = classes.get(name);
                return bytes == null ? super.findClass(name) : defineClass(name, bytes, 0, bytes.length);
            }
        };
        try {
            return new Trial(
                    mutant,
                    loader.loadClass(mutant.packageName() + "." + mutant.base().className())
                            .getConstructor());
        } catch (ReflectiveOperationException e) {
            throw new IllegalStateException(e);
        }
    }

    Label on(Graph graph) throws ReflectiveOperationException {
        Object solver = constructor.newInstance();
        Heuristic<Integer> toGoal = state -> graph.toGoal[state];
        Answer<Integer> answer;
        try {
            answer = solver instanceof TwoWaySolver twoWay
                    ? twoWay.solve(graph, toGoal, state -> graph.toStart[state])
                    : ((Solver) solver).solve(graph, toGoal);
        } catch (StackOverflowError e) {
            return Label.NEVER_ENDS;
        } catch (RuntimeException e) {
            return Label.EXCEPTION;
        }
        return mutant.base().promise().check(graph, answer);
    }
}
