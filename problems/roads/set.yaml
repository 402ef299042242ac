title: "Roads: A*, Bi-A* and landmarks"

tasks:
  - id: astar
    class: AStar
    kind: solver
    algorithm: astar
    points: 3
    instances:
      # Small graphs come first, so that the first failure a student reads can be traced by hand.
      - &bypass
        name: bypass
        graph:
          start: Home
          goals: [Work]
          edges: [Home Work 12, Home Ramp 2, Home Lane 3, Ramp Exit 6, Lane Exit 4, Exit Work 2]
          toGoal: {Home: 4.5, Ramp: 4, Lane: 4.25, Exit: 1.5}
          toStart: {Work: 4.5, Exit: 4, Lane: 2.5, Ramp: 1.5}
      - &roundabout
        name: roundabout
        graph: {start: N, goals: [W], edges: [N E 2, E S 2, S W 2, W N 2]}
      - &trips {name: trip, graph: roads.csv, coordinates: junctions.csv, cases: trips.csv}
      - &hidden-trips {graph: roads.csv, coordinates: junctions.csv, random: 20, hidden: true}

  - id: biastar
    class: BiAStar
    kind: solver
    algorithm: biastar
    points: 3
    instances: [*bypass, *roundabout, *trips, *hidden-trips]

  - id: landmarks
    class: Landmarks
    kind: heuristic
    require: admissible
    points: 4
    base: 1
    tiers: {30000: 2, 17000: 3, 11000: 4}
    leaderboard: true
    baselines: [zero, euclidean]
    prepareSteps: 400_000_000
    estimateSteps: 2500
    loadedBytes: 50_000
    instances:
      - *trips
      - {graph: roads.csv, coordinates: junctions.csv, random: 40, hidden: true}
