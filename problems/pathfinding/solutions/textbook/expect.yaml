astar: ACCEPTED
biastar: ACCEPTED
mm: ACCEPTED
octile: ACCEPTED
contest: ACCEPTED
