iddfs: ACCEPTED
idastar: ACCEPTED
