title: Sliding puzzles

# Small boards come first, so that the first failure a student reads is one that can be traced by hand. With "random",
# "puzzle" is the goal; a start is at most "scramble" moves from it, which bounds the work under any seed.
tasks:
  - id: successors
    class: SlidingPuzzle
    kind: formulation
    points: 2
    instances:
      - {name: one-move, puzzle: "1 2 / _ 3"}
      - {name: start-is-goal, puzzle: "1 2 3 / 4 5 _"}
      - {name: one-row, puzzle: "_ 1 2 3 4"}
      - {name: one-column, puzzle: "1 / 2 / 3 / _", goal: "_ / 1 / 2 / 3"}
      - {name: end-of-row, puzzle: "1 2 _ / 3 4 5", goal: "1 2 3 / _ 4 5"}
      - {name: wide, puzzle: "4 1 2 / 5 3 _"}
      - {name: tall, puzzle: "3 1 / 5 2 / _ 4"}
      - {name: letters, puzzle: "S T A / R _ E", goal: "T A E / _ S R"}
      - {name: repeated-tiles, puzzle: "N A B A / N A S _", goal: "B A N A / N A S _"}
      - {name: unsolvable, puzzle: "2 1 3 / 4 5 _"}
      - {name: eight, puzzle: "1 2 3 / 4 5 6 / 7 8 _", random: 2, scramble: 13, seed: 1}
      - {name: two-digits, puzzle: "1 11 2 12 / 3 4 5 6 / 7 8 9 _", random: 2, scramble: 11, seed: 1}
      - {name: hidden-wide, puzzle: "1 2 3 4 5 / 6 7 _ 8 9", random: 3, scramble: 12, hidden: true}
      - {name: hidden-tall, puzzle: "_ A B / A B C / B C D / C D A", random: 3, scramble: 10, hidden: true}

  - id: manhattan
    class: Manhattan
    kind: heuristic
    equals: manhattan
    points: 2
    instances:
      - {name: wide, puzzle: "4 1 2 / 5 3 _"}
      - {name: start-is-goal, puzzle: "1 2 / 3 _"}
      - {name: tall, puzzle: "3 1 / 5 2 / _ 4"}
      - {name: blank-first, puzzle: "_ 1 2 / 3 4 5", random: 1, scramble: 9, seed: 1}
      - {name: letters, puzzle: "S T A / R _ E", goal: "T A E / _ S R"}
      - {name: spiral, puzzle: "1 2 3 / 8 _ 4 / 7 6 5", random: 1, scramble: 20, seed: 1}
      - {name: fifteen, puzzle: "15 14 13 12 / 11 10 9 8 / 7 6 5 4 / 3 2 1 _", random: 1, scramble: 20, seed: 1}
      - {name: hidden-wide, puzzle: "2 4 6 8 10 / 1 3 _ 5 7 / 9 11 12 13 14", random: 2, scramble: 16, hidden: true}
      - {name: hidden-tall, puzzle: "P L / _ A / N E / T S", random: 2, scramble: 16, hidden: true}

  # Shallow enough for a search that does not check for cycles.
  - id: iddfs
    class: IterativeDeepening
    kind: solver
    algorithm: iddfs
    points: 2
    instances:
      - &long-way-first
        name: long-way-first
        graph: {start: S, goals: [G], edges: [S A 1, S B 1, A B 1, B C 1, C G 1]}
      - &long-way-last
        name: long-way-last
        graph: {start: S, goals: [G], edges: [S B 1, S A 1, A D 1, D C 1, B C 1, C E 1, E F 1, F G 1]}
      - &roundabout
        name: roundabout
        graph: {start: S, goals: [G], edges: [S A 1, A B 1, B S 1, B C 1, C A 1, C G 1]}
      - &start-is-goal {name: start-is-goal, puzzle: "1 2 3 / 4 5 6 / 7 8 _"}
      - &wide {name: wide, puzzle: "4 1 2 / 5 3 _"}
      - {name: eight, puzzle: "1 2 3 / 4 5 6 / 7 8 _", random: 4, scramble: 9, seed: 2}
      - {name: fifteen, puzzle: &fifteen "1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 _", random: 2, scramble: 8, seed: 2}
      - {name: hidden-eight, puzzle: &spiral "1 2 3 / 8 _ 4 / 7 6 5", random: 5, scramble: 10, hidden: true}

  - id: idastar
    class: IDAStar
    kind: solver
    algorithm: idastar
    points: 3
    instances:
      - *long-way-first
      - *long-way-last
      - name: goal-beyond-the-bound
        graph: {start: S, goals: [G], edges: [S G 10, S A 2, A G 3], toGoal: {S: 4, A: 2}}
      - name: small-rises
        graph:
          start: S
          goals: [G]
          edges: [S A 1, S B 1, S X 1, A G 3, B C 1.25, C G 1.25, X S 1]
          toGoal: {S: 3, A: 2, B: 2, C: 1, X: 4}
      - *roundabout
      - *start-is-goal
      - *wide
      - {name: eight, puzzle: "1 2 3 / 4 5 6 / 7 8 _", random: 5, scramble: 18, seed: 3}
      - {name: fifteen, puzzle: *fifteen, random: 2, scramble: 22, seed: 3}
      - {name: hidden-eight, puzzle: *spiral, random: 5, scramble: 16, hidden: true}
      - {name: hidden-fifteen, puzzle: *fifteen, random: 2, scramble: 16, hidden: true}

  - id: eight-contest
    class: EightContest
    kind: heuristic
    require: none
    bound: 3.5 # Nilsson's score is at worst 34 moves for 12
    points: 2
    leaderboard: true
    baselines: [misplaced, row-column, n-swap, n-maxswap, manhattan, x-y, nilsson, linear-conflict, pattern-database]
    prepareSteps: 20000000 # a lean table of every distance takes about 48,000,000
    estimateSteps: 6000
    loadedBytes: 40000
    instances:
      - {name: eight, puzzle: *spiral, random: 10, scramble: 100, seed: 4}
      - {name: hidden-eight, puzzle: *spiral, random: 20, scramble: 101, hidden: true}

  - id: fifteen-contest
    class: FifteenContest
    kind: heuristic
    require: admissible
    points: 2
    leaderboard: true
    baselines: [manhattan, x-y, linear-conflict, pattern-database]
    prepareSteps: 1000000000
    estimateSteps: 12000
    loadedBytes: 100000
    instances:
      # Small enough to audit whole, which finds overestimates that a sample of the 15-puzzle would miss.
      - {name: eight, puzzle: "4 1 3 / 7 2 6 / _ 5 8", counted: false}
      - {name: fifteen, puzzle: *fifteen, random: 8, scramble: 36, seed: 5}
      - {name: hidden-fifteen, puzzle: *fifteen, random: 15, scramble: 30, hidden: true}

  - id: repeats
    class: RepeatedTiles
    kind: heuristic
    <<: &challenge
      require: admissible
      bonus: true
      group: repeated-tiles
      prepareSteps: 200000000
      estimateSteps: 50000
      loadedBytes: 100000
    points: 3
    tiers: {30000: 1, 15000: 2, 8000: 3}
    instances:
      - {name: two-by-two, puzzle: "B A / A _", goal: "A A / B _", counted: false}
      - {name: bananas, puzzle: "N A B A / N A S _", goal: "B A N A / N A S _", counted: false}
      - {name: level, puzzle: "L E V / E L _ / E V E", random: 1, scramble: 20, seed: 6, counted: false}
      - &panama {name: panama-canal, puzzle: "C A N A M A / P A N A L _", goal: &canal "P A N A M A / C A N A L _"}
      - &rate-your-mind
        name: rate-your-mind
        puzzle: "R A T E / Y O U R / M I N D / P A L _"
        goal: &mind "R A T E / Y O U R / M I N D / P L A _"
      - {name: hidden-letters, puzzle: "T O _ / B E O / R N O", random: 2, scramble: 20, hidden: true, counted: false}
      - {name: hidden-numerals, puzzle: "1 1 2 2 / 3 3 4 4 / 5 5 6 _", random: 2, scramble: 18, hidden: true, counted: false}

  - id: panama
    class: PanamaCanal
    kind: heuristic
    <<: *challenge
    points: 2
    tiers: {5000: 1, 1000: 2}
    instances:
      - *panama
      - {name: hidden-canal, puzzle: *canal, random: 3, scramble: 22, hidden: true, counted: false}

  - id: rate-your-mind
    class: RateYourMind
    kind: heuristic
    <<: *challenge
    points: 2
    tiers: {20000: 1, 8000: 2}
    instances:
      - *rate-your-mind
      - {name: hidden-mind, puzzle: *mind, random: 3, scramble: 20, hidden: true, counted: false}
