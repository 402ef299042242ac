corners-heuristic: ACCEPTED
food-heuristic: ACCEPTED
closest-dot: ACCEPTED
food-contest: ACCEPTED
tour-contest: ACCEPTED
