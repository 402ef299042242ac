public class OneTooShallow extends Limited {
    int limit() {
        return 6;
    }
}
