import frontier.api.*;

/** The pushes of the best matching, and the walk to the nearest box before the first of them. */
public class SokobanHeuristic implements DomainHeuristic<Sokoban.State> {
    private Pushes pushes;

    @Override
    public void prepare(Problem<Sokoban.State> problem) {
        pushes = new Pushes((Sokoban.Level) problem);
    }

    @Override
    public double estimate(Sokoban.State state) {
        double matched = pushes.matched(state.boxes());
        int nearest = Integer.MAX_VALUE;
        for (Cell box : state.boxes()) {
            nearest = Math.min(
                    nearest,
                    Math.abs(box.x() - state.player().x())
                            + Math.abs(box.y() - state.player().y()));
        }
        return matched == 0 ? 0 : matched + nearest - 1;
    }
}
