landmarks: OVER_BUDGET
