eight-contest: OVER_BUDGET
fifteen-contest: OVER_BUDGET
