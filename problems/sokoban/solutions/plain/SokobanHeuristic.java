import frontier.api.*;

/** The domain's own Manhattan distances, and infinity for a box that is in a corner and not on a target. */
public class SokobanHeuristic implements DomainHeuristic<Sokoban.State> {
    @Override
    public double estimate(Sokoban.State state) {
        Sokoban.Level level = state.level();
        for (Cell box : state.boxes()) {
            boolean across = level.beside(box, Sokoban.Direction.Left) == null
                    || level.beside(box, Sokoban.Direction.Right) == null;
            boolean along = level.beside(box, Sokoban.Direction.Up) == null
                    || level.beside(box, Sokoban.Direction.Down) == null;
            if (across && along && !level.targets().contains(box)) {
                return Double.POSITIVE_INFINITY;
            }
        }
        return new Sokoban().toGoal(level).estimate(state);
    }
}
