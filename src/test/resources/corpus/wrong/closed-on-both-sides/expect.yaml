biastar: SUBOPTIMAL
