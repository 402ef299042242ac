astar: ACCEPTED
heuristic: ACCEPTED
