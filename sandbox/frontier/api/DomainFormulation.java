package frontier.api;

/** Turns an instance of a set's own {@link Domain} into a search problem. */
public interface DomainFormulation {
    /** A problem whose actions have the domain's names, each with a cost of 1. */
    Problem<?> formulate(String text);
}
