closest-dot: SUBOPTIMAL
tour-contest: WRONG_ANSWER
