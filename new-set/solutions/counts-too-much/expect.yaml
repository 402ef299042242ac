heuristic: INADMISSIBLE
