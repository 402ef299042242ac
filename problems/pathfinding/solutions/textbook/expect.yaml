astar: ACCEPTED
biastar: ACCEPTED
mm: ACCEPTED
octile: ACCEPTED
contest: ACCEPTED
dijkstra: ACCEPTED
bibs: ACCEPTED
