public class TreeTestsEarly extends TreeSearch {
    boolean testsEarly() {
        return true;
    }
}
