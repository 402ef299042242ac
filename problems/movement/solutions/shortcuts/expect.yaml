smoothing: WRONG_ANSWER
funnel: SUBOPTIMAL
