astar: ACCEPTED
