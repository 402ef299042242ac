/** Wrong: the same search at every estimate, on the larger board. */
public class FifteenContest extends EightContest {}
