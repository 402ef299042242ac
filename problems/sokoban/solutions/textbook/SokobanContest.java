public class SokobanContest extends SokobanHeuristic {}
