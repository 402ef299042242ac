public class EightContest extends Guide {
    int patternSize(int places) {
        return 4;
    }
}
