package frontier.api;

import java.util.List;

/** Solves an instance of a set's own {@link Domain} by any method. */
public interface DomainPlanner {
    /** The actions that lead from the start to a goal, by the names that the domain gives them. */
    List<String> plan(String text);
}
