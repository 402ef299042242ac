octile: WRONG_ANSWER
contest: OVER_BUDGET
