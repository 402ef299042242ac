landmarks: INADMISSIBLE
