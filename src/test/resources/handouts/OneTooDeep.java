public class OneTooDeep extends Limited {
    int limit() {
        return 8;
    }
}
