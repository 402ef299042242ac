food-contest: OVER_BUDGET
