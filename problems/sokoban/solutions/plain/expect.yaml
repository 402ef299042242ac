heuristic: ACCEPTED
