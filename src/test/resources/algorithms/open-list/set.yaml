title: Searches that keep an open list

# Each task has instances of all four domains. They are small enough for a recursive search, and to be searched whole.
tasks:
  - id: dfs
    class: DFS
    kind: solver
    algorithm: dfs
    points: 1
    instances:
      - &three-roads
        name: three-roads
        graph: {start: S, goals: [G], edges: [S A 1, S B 1, S C 1, A D 1, B E 1, C F 1, D G 1, E G 1, F G 1]}
      - &cross-edges
        name: cross-edges
        graph:
          start: S
          goals: [G]
          edges: [S A 1, S B 1, S C 1, A C 1, A X 1, A A 1, C A 1, C Y 1, X S 1, B D 1, D G 1]
      - &start-is-goal
        name: start-is-goal
        graph: {start: S, goals: [S], edges: [S A 1, A S 1]}
      - &no-path
        name: no-path
        graph: {start: S, goals: [G], edges: [S A 1, A B 1, B S 1, G B 1]}
      - &grid {grid: yard.map, cases: ["4,3,11,3", "0,9,8,2", "1,1,0,3", "0,0,10,9"]}
      - &grid-4 {name: yard-4, grid: yard.map, cases: ["5,4,11,6"], moves: 4}
      - &random-grid {name: yard-random, grid: yard.map, random: 6, seed: 1, diagonal: 1.5, cutCorners: true}
      - &maze {pacman: loops.lay}
      - &food {name: loops-food, pacman: loops.lay, goal: food}
      - &puzzle {name: five-puzzle, puzzle: "4 1 3 / _ 5 2", goal: "_ 1 2 / 4 3 5"}
      - &random-puzzle {name: scrambled, puzzle: "1 2 3 / 4 5 _", random: 3, seed: 1}
      - &letters {name: repeated-tiles, puzzle: "A B A / B _ C", goal: "A A B / B C _"}
      - &unsolvable {name: unsolvable, puzzle: "2 1 / 3 _"}

  - id: bfs
    class: BFS
    kind: solver
    algorithm: bfs
    points: 1
    instances:
      - &short-or-cheap
        name: short-or-cheap
        graph: {start: S, goals: [G], edges: [S A 1, A B 1, B G 1, S C 5, C G 5, S D 2, D E 2, E G 2]}
      - *three-roads
      - *cross-edges
      - *start-is-goal
      - *no-path
      - *grid
      - *grid-4
      - *random-grid
      - *maze
      - *food
      - *puzzle
      - *random-puzzle
      - *letters
      - *unsolvable

  - id: ucs
    class: UCS
    kind: solver
    algorithm: ucs
    points: 1
    instances:
      - &goal-seen-early
        name: goal-seen-early
        graph: {start: S, goals: [G], edges: [S G 10, S A 2, A G 3], toGoal: {S: 4, A: 2}}
      - &small-steps
        name: small-steps
        graph: {start: S, goals: [G], edges: [S A 2, A B 2, B C 2, C G 2, S D 3, D G 3]}
      - &cheaper-path
        name: cheaper-path-later
        graph: {start: S, goals: [G], edges: [S A 1, S B 5, A B 1, B G 2, S C 3, C G 3], toGoal: {S: 3, A: 2, B: 2, C: 1}}
      - &free-moves
        name: free-moves
        graph: {start: S, goals: [G, H], edges: [S A 0, A S 0, A B 0, B G 2, S H 3, A C 2, C H 0]}
      - *start-is-goal
      - *no-path
      - *grid
      - *random-grid
      - &east {name: loops-east, pacman: loops.lay, cost: east}
      - &west {name: loops-west, pacman: loops.lay, cost: west}
      - *food
      - *puzzle
      - *letters
      - *unsolvable

  - id: greedy
    class: Greedy
    kind: solver
    algorithm: greedy
    points: 1
    instances:
      - &near-but-dear
        name: near-but-dear
        graph: {start: S, goals: [G], edges: [S A 1, S B 5, A C 1, C G 2, B G 1], toGoal: {S: 3, A: 3, B: 1, C: 2}}
      - &dead-end
        name: dead-end
        graph: {start: S, goals: [G], edges: [S X 1, S A 1, A B 1, B G 1], toGoal: {S: 2, X: 1, A: 2, B: 1}}
      - &closed-too-dear
        name: closed-too-dear
        graph:
          start: S
          goals: [G]
          edges: [S A 1, S B 4, A B 2, B C 2, C D 2, D G 3]
          toGoal: {S: 4, A: 3, B: 1, C: 3, D: 3}
      - *start-is-goal
      - *no-path
      - *grid
      - *grid-4
      - *random-grid
      - *maze
      - *west
      - *food
      - *puzzle
      - *random-puzzle
      - &eight-puzzle {name: eight-puzzle, puzzle: "1 2 3 / 4 5 6 / 7 8 _", random: 2, seed: 1, scramble: 20}
      - *unsolvable

  - id: wastar
    class: WeightedAStar
    kind: solver
    algorithm: wastar
    weight: 2
    points: 1
    instances:
      - name: over-twice-the-cheapest
        graph: {start: S, goals: [G], edges: [S A 1, A G 4, S B 1, B G 12], toGoal: {S: 1, A: 4}}
      - *near-but-dear
      - *closed-too-dear
      - *cheaper-path
      - *start-is-goal
      - *no-path
      - *grid
      - *grid-4
      - *random-grid
      - *maze
      - *west
      - *food
      - *puzzle
      - *random-puzzle
      - *eight-puzzle
      - *unsolvable

  - id: any
    class: AnySearch
    kind: solver
    algorithm: any
    points: 1
    instances:
      - *goal-seen-early
      - *short-or-cheap
      - *cheaper-path
      - *free-moves
      - *start-is-goal
      - *no-path
      - *grid
      - *east
      - *west
      - *food
      - *puzzle
      - *letters
      - *unsolvable
