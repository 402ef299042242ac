contest: ACCEPTED
