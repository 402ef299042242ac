import frontier.api.*;
import java.util.*;

/** Missionaries and cannibals, written as the number of each and the seats in the boat: "3 2". */
public class Missionaries implements Domain<Missionaries.Bank> {
    /** Who is on the near bank. */
    public record Bank(int missionaries, int cannibals, boolean boat) {}

    private record River(int each, int seats) implements TwoWayProblem<Bank> {
        @Override
        public Bank start() {
            return new Bank(each, each, true);
        }

        @Override
        public Bank goal() {
            return new Bank(0, 0, false);
        }

        @Override
        public boolean isGoal(Bank bank) {
            return bank.equals(goal());
        }

        @Override
        public List<Step<Bank>> successors(Bank bank) {
            List<Step<Bank>> steps = new ArrayList<>();
            int sign = bank.boat ? -1 : 1;
            for (int m = 0; m <= seats; m++) {
                for (int c = m == 0 ? 1 : 0; m + c <= seats; c++) {
                    Bank next = new Bank(bank.missionaries + sign * m, bank.cannibals + sign * c, !bank.boat);
                    if (isSafe(m, c)
                            && isSafe(next.missionaries, next.cannibals)
                            && isSafe(each - next.missionaries, each - next.cannibals)) {
                        steps.add(new Step<>(next, m + "M " + c + "C", 1));
                    }
                }
            }
            return steps;
        }

        /** Every crossing can be rowed back. */
        @Override
        public List<Step<Bank>> predecessors(Bank bank) {
            return successors(bank);
        }
    }

    private static boolean isSafe(int missionaries, int cannibals) {
        return cannibals >= 0 && (missionaries == 0 || missionaries >= cannibals);
    }

    @Override
    public Problem<Bank> read(String text) {
        String[] numbers = text.split(" ");
        return new River(Integer.parseInt(numbers[0]), Integer.parseInt(numbers[1]));
    }
}
