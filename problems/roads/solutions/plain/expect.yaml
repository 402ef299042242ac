landmarks: ACCEPTED
