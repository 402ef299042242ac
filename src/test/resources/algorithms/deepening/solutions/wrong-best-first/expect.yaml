iddfs: OUT_OF_ORDER
idastar: OUT_OF_ORDER
