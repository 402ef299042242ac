eight-contest: OVER_BUDGET
