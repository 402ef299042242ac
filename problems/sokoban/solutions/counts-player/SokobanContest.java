import frontier.api.*;

/** Adds the walk to every box, though the player passes some on the way to others. */
public class SokobanContest implements DomainHeuristic<Sokoban.State> {
    @Override
    public double estimate(Sokoban.State state) {
        double sum = new Sokoban().toGoal(state.level()).estimate(state);
        for (Cell box : state.boxes()) {
            if (!state.level().targets().contains(box)) {
                sum += Math.abs(box.x() - state.player().x())
                        + Math.abs(box.y() - state.player().y())
                        - 1;
            }
        }
        return sum;
    }
}
