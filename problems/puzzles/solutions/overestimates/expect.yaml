fifteen-contest: INADMISSIBLE
repeats: INADMISSIBLE
