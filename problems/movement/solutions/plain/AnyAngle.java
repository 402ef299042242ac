/** The smoothed path, as it is. */
public class AnyAngle extends Smoother {}
