bfs: ACCEPTED
heuristic: ACCEPTED
contest: ACCEPTED
planner: ACCEPTED
