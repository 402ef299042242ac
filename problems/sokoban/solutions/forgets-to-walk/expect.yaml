planner: WRONG_ANSWER
