waypoints: ACCEPTED
smoothing: ACCEPTED
funnel: ACCEPTED
contest: ACCEPTED
