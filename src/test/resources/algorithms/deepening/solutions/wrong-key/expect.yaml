iddfs: SUBOPTIMAL
idastar: OUT_OF_ORDER
