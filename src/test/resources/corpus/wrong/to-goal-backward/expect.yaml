biastar: OUT_OF_ORDER
