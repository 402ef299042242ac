astar: ACCEPTED
biastar: ACCEPTED
landmarks: ACCEPTED
