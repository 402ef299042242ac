title: Sorting pancakes

# "domain" names a class in the domain folder, and "text" is what its read method is given. With "random", its random
# method makes that many texts. Those with no "seed" are drawn anew for each assignment.
tasks:
  - id: astar
    class: AStar
    kind: solver
    algorithm: astar
    points: 3
    instances:
      - {name: sorted, domain: Pancakes, text: "1 2 3"}
      - {name: three, domain: Pancakes, text: "2 3 1"}
      - {name: five, domain: Pancakes, text: "3 1 2 5 4"}
      - {name: seven, domain: Pancakes, text: "7", random: 3, seed: 1}
      - {name: hidden, domain: Pancakes, text: "7", random: 5, hidden: true}

  - id: heuristic
    class: PancakeHeuristic
    kind: heuristic
    points: 2
    leaderboard: true
    baselines: [zero, toGoal]
    prepareSteps: 1000000
    estimateSteps: 2000
    loadedBytes: 20000
    instances:
      - {name: five, domain: Pancakes, text: "3 1 2 5 4", counted: false}
      - {name: seven, domain: Pancakes, text: "7", random: 3, seed: 2}
      - {name: hidden, domain: Pancakes, text: "7", random: 5, hidden: true}
