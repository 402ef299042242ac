iddfs: ACCEPTED
idastar: ACCEPTED
eight-contest: ACCEPTED
fifteen-contest: ACCEPTED
repeats: ACCEPTED
