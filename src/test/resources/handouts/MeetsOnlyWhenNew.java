public class MeetsOnlyWhenNew extends BothWays {
    boolean keepsBestMeeting() {
        return false;
    }
}
