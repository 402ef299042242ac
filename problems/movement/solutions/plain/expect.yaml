smoothing: ACCEPTED
contest: ACCEPTED
