biastar: WRONG_ANSWER
