corners-heuristic: INADMISSIBLE
food-heuristic: INADMISSIBLE
