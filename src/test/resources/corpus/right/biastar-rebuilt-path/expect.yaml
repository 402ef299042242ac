biastar: ACCEPTED
