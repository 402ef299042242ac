package frontier.runner;

import frontier.api.Problem;
import frontier.api.Step;
import frontier.space.Definition;
import frontier.space.DomainRules;
import frontier.space.Side;
import frontier.wire.Budget;
import frontier.wire.Outcome;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Runs the tasks whose answer is a list of actions: formulations and planners. */
record Planning(Attempt attempt, DomainRules.Actions<Definition> rules) {
    private record Node<S>(S state, @Nullable Node<S> parent, String action) {}

    Outcome plan(Object planner, Definition definition) {
        return outcomeOf(((DomainRules.Planners<Definition>) rules).plan(planner, definition));
    }

    Outcome formulate(Object formulation, Definition definition) {
        Problem<?> problem = ((DomainRules.Formulations<Definition>) rules).formulate(formulation, definition);
        return problem == null ? unusable("formulate returned null.") : search(problem);
    }

    /** Takes states level by level, so the first goal is one of the fewest actions. */
    private <S> Outcome search(Problem<S> problem) {
        S start = problem.start();
        Set<S> seen = new HashSet<>(Collections.singleton(start));
        Queue<Node<S>> open = new ArrayDeque<>(List.of(new Node<>(start, null, "")));
        for (Node<S> node = open.poll(); node != null; node = open.poll()) {
            if (problem.isGoal(node.state)) {
                List<String> actions = new ArrayList<>();
                for (Node<S> at = node; at.parent != null; at = at.parent) {
                    actions.add(at.action);
                }
                Collections.reverse(actions);
                return outcomeOf(actions);
            }
            // Only the count means anything to the judge, since these states are the student's own.
            attempt.expanded(Side.FORWARD, 0);
            List<Step<S>> steps = problem.successors(node.state);
            if (steps == null || steps.stream().anyMatch(Objects::isNull)) {
                return unusable("successors returned null, or a list that holds null.");
            }
            for (Step<S> step : steps) {
                if (step.cost() != 1) {
                    return unusable("successors gave a step that costs " + step.cost() + ". Every move here costs 1.");
                }
                if (seen.add(step.state())) {
                    open.add(new Node<>(step.state(), node, step.action()));
                }
            }
        }
        return new Outcome.NoPath();
    }

    private Outcome outcomeOf(@Nullable List<?> actions) {
        if (actions == null) {
            return unusable("plan returned null. If there is nothing to do, return an empty list.");
        }
        List<Integer> codes = new ArrayList<>();
        Map<String, Integer> byName = new HashMap<>();
        for (Object action : actions) {
            String known = action instanceof String name ? rules.actionNamed(name) : null;
            if (known == null) {
                String shown = action instanceof String name
                        ? '"' + name.substring(0, Math.min(40, name.length())) + '"'
                        : "not a string";
                return unusable("Action " + (codes.size() + 1) + " is " + shown + ". " + rules.adviceOnUnknownAction());
            }
            if (byName.putIfAbsent(known, byName.size()) == null) {
                if (byName.size() > Budget.ACTION_NAMES) {
                    return unusable("The actions have more than " + Budget.ACTION_NAMES + " different names.");
                }
                attempt.named(known);
            }
            codes.add(byName.get(known));
            attempt.checkPathLength(codes.size());
        }
        return new Outcome.Route(codes);
    }

    private static Outcome unusable(String detail) {
        return new Outcome.Failed(Outcome.Cause.UNUSABLE_ANSWER, detail);
    }
}
