public class PureTree extends TreeSearch {
    boolean skips(Node child) {
        return false;
    }
}
