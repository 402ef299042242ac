/** The spanning-tree heuristic fits the contest's budgets as it is. */
public class FoodContest extends FoodHeuristic {}
