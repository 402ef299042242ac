public class FetchesAtTheLimit extends Limited {
    boolean fetchesFirst() {
        return true;
    }
}
