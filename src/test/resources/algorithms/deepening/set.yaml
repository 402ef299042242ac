title: Iterative deepening and IDA* in many styles

# A task takes the verdict of its first failing instance, so the order of the graphs decides what expect.yaml says.
# Everything is shallow enough for a search with no check for cycles.
tasks:
  - id: iddfs
    class: IterativeDeepening
    kind: solver
    algorithm: iddfs
    points: 1
    instances: &instances
      - name: long-way-first
        graph: {start: S, goals: [G], edges: [S A 1, S B 1, A B 1, B C 1, C G 1]}
      - name: dear-shortcut
        graph: {start: S, goals: [G], edges: [S G 10, S A 2, A G 3], toGoal: {S: 4, A: 2}}
      - name: cycles
        graph:
          start: S
          goals: [G]
          edges: [S A 1, S B 2.5, S X 1, A S 1, A B 1, A C 4, B A 1, B C 1.5, B D 3, C C 1, C D 1, C S 2, D E 2,
                  D B 3, E G 1.5, E C 1, X Y 1, Y X 1]
          toGoal: {S: 5, A: 4, B: 3.5, C: 3, D: 2, E: 1, X: 9, Y: 9}
      - name: bushy
        graph:
          start: S
          goals: [G]
          edges: [S A 1, S B 2, A C 2, A D 1, B E 1, B F 3, C H 1, D I 2, E J 1, F K 1, H L 1, I S 1, J B 2, K G 2]
      - name: two-goals
        graph: {start: S, goals: [G, H], edges: [S B 2, S A 1, A G 6, B C 1, C H 2], toGoal: {S: 3, A: 2, B: 2, C: 1}}
      - name: parallel-edges
        graph: {start: S, goals: [G], edges: [S A 3, S A 1, A S 1, A B 2, B G 4, B G 1]}
      - name: start-is-goal
        graph: {start: S, goals: [S], edges: [S A 1, A S 1]}
      - {name: four-ways, grid: yard.map, cases: ["0,0,4,3", "2,2,2,0"], moves: 4}
      - {name: eight-ways, grid: yard.map, cases: ["0,0,4,3", "2,2,2,0"], diagonal: 1.5, cutCorners: true}
      - {name: root-two, grid: yard.map, cases: ["0,3,4,1"]}
      - {name: position, pacman: loop.lay, goal: position}
      - {name: west, pacman: loop.lay, goal: position, target: [2, 3], cost: west}
      - {name: food, pacman: loop.lay, goal: food}
      - {name: two-by-three, puzzle: "4 1 2 / 5 3 _"}
      - {name: eight, puzzle: "1 2 3 / 4 5 6 / 7 8 _", random: 3, scramble: 9, seed: 1}
      - {name: repeats, puzzle: "B A A / B A _", goal: "A B A / A B _"}

  - id: idastar
    class: IDAStar
    kind: solver
    algorithm: idastar
    points: 1
    instances: *instances
