import java.util.*;

public class NoCycleCheck extends Limited {
    <S> boolean skips(S state, List<S> path) {
        return false;
    }
}
