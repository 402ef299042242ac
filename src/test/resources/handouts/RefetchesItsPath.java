import frontier.api.*;

public class RefetchesItsPath extends PureTree {
    @SuppressWarnings("unchecked")
    <S> void review(Problem<S> p, Node node) {
        for (Node above = node.parent(); above != null; above = above.parent()) p.successors((S) above.state());
    }
}
