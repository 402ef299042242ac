astar: OUT_OF_ORDER
