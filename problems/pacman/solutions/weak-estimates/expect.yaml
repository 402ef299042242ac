corners-heuristic: TRIVIAL
food-heuristic: INCONSISTENT
