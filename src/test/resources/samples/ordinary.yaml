# Ordinary Java. Each sample's code runs at the start of solve, and must be accepted and print what is given.
collections:
  code: |
    Deque<Integer> d = new ArrayDeque<>(List.of(3, 1, 2)); List<Integer> l = new LinkedList<>(d); Collections.sort(l);
    l.add(0, 9); l.remove(Integer.valueOf(2)); TreeMap<String, BitSet> m = new TreeMap<>(); m.computeIfAbsent("a", k -> new BitSet()).set(3);
    Stack<Integer> s = new Stack<>(); s.push(1); int[][] grid = new int[2][3]; int[] row = grid[0].clone(); Arrays.fill(row, 7);
    System.arraycopy(row, 0, grid[1], 1, 2);
    System.out.print(l + " " + m.firstEntry() + " " + s.peek() + " " + Arrays.deepToString(grid) + l.get(1) + l.contains(3));
  prints: "[9, 1, 3] a={3} 1 [[0, 0, 0], [0, 7, 7]]1true"
streams-and-method-references:
  code: |
    ArrayList<String> all = new ArrayList<>();
    java.util.stream.IntStream.rangeClosed(1, 4).boxed().map(String::valueOf).map(StringBuilder::new).map(Object::toString).forEach(all::add);
    all.stream().collect(java.util.stream.Collectors.groupingBy(String::length, TreeMap::new, java.util.stream.Collectors.counting()))
        .entrySet().forEach(System.out::print);
    System.out.print(all.stream().mapToLong(Long::parseLong).reduce(0, Math::max) + all.toArray(String[]::new)[0]);
  prints: 1=441
records-enums-and-switches:
  members: |
    sealed interface Shape permits Box {} record Box(int side, Way way) implements Shape {}
    enum Way { UP { @Override int dy() { return 1; } }, DOWN; int dy() { return -1; } }
  code: |
    Shape shape = new Box(2, Way.valueOf("UP")); assert shape != null : "no shape";
    if (shape instanceof Box box) System.out.print(box + switch (box.way()) { case UP -> "u"; case DOWN -> "d"; } + box.way().dy());
    switch (problem.getClass().getName().isEmpty() ? "a" : "b") { case "b": System.out.print(EnumSet.allOf(Way.class)); }
    System.out.print(new EnumMap<>(Map.of(Way.DOWN, 1)) + "" + shape.equals(new Box(2, Way.UP)));
  prints: "Box[side=2, way=UP]u1[UP, DOWN]{DOWN=1}true"
formatting-and-big-numbers:
  code: |
    System.out.printf("%,d %.2f %s ", 1234567, Math.PI, String.format(Locale.US, "%5s|", "é"));
    System.out.print(java.math.BigInteger.TWO.pow(70).nextProbablePrime() + " " + new java.math.BigDecimal("1.50").stripTrailingZeros());
    System.out.print(" " + new java.text.DecimalFormat("#,##0.0").format(1234.56) + " " + java.text.NumberFormat.getInstance().format(1e6));
  prints: "1,234,567 3.14     é| 1180591620717411303449 1.5 1,234.6 1,000,000"
regular-expressions:
  code: |
    var m = java.util.regex.Pattern.compile("(\\d+), (\\d+)").matcher("(31, 40)");
    System.out.print(m.find() + m.group(2) + List.of("a, b".split(",\\s*")) + "x1".replaceAll("\\d", "#") + "ab".matches("a."));
  prints: "true40[a, b]x#true"
randomness:
  code: |
    List<Integer> l = new ArrayList<>(List.of(1, 2, 3)); Collections.shuffle(l);
    System.out.print(new Random(42).nextInt(100) + " " + (new Random().nextLong() != new Random().nextLong()) + (Math.random() < 1)
        + (java.util.concurrent.ThreadLocalRandom.current().nextInt(5, 6) + new java.security.SecureRandom().nextInt(1))
        + new SplittableRandom().nextInt(1) + UUID.randomUUID().toString().length());
  prints: 30 truetrue5036
timing:
  code: |
    long start = System.nanoTime(); var then = java.time.Instant.now(); long millis = System.currentTimeMillis();
    while (System.currentTimeMillis() < millis + 3) {}
    System.out.print(java.util.concurrent.TimeUnit.NANOSECONDS.toMillis(System.nanoTime() - start + 500_000) + " "
        + java.time.Duration.between(then, java.time.Instant.now()).isNegative() + (Runtime.getRuntime().totalMemory() > 0));
  prints: 3 falsetrue
unmodifiable-collections-keep-their-order:
  code: |
    System.out.print(Set.of("c", "a", "b") + "" + Map.of(2, "x", 1, "y") + Set.copyOf(List.of(5, 4, 5)) + Set.of() + Set.of(new String[] {"z"})
        + java.util.stream.Stream.of("q", "p").collect(java.util.stream.Collectors.toUnmodifiableSet()) + Map.ofEntries(Map.entry(1, 2)));
    try { Set.of(1, 1); } catch (IllegalArgumentException e) { System.out.print("!"); }
  prints: "[c, a, b]{2=x, 1=y}[5, 4][][z][q, p]{1=2}!"
extending-the-jdk:
  members: |
    static class Recent extends LinkedHashMap<Integer, Integer> {
        @Override protected boolean removeEldestEntry(Map.Entry<Integer, Integer> e) { return size() > 1; } }
    static class Oops extends RuntimeException { Oops(boolean b) { super(new StringBuilder(b ? "x" : "y").toString()); } }
    static class Twin implements Cloneable { Object copy() throws Exception { return clone(); } }
  code: |
    Recent r = new Recent(); r.put(1, 1); r.put(2, 2); new Twin().copy();
    try { synchronized (r) { throw new Oops(r.isEmpty()); } } catch (Oops e) { System.out.print(r + e.getMessage()); } finally { System.out.print("."); }
  prints: "{2=2}y."
a-pattern-database-in-the-jar:
  code: |
    try (var in = new BufferedReader(new InputStreamReader(getClass().getResourceAsStream("/tables/depths.txt")))) { System.out.print(in.readLine()); }
    System.out.print(new DataInputStream(Thread.currentThread().getContextClassLoader().getResourceAsStream("tables/depths.txt")).readByte());
    System.out.print(new Scanner(First.class.getClassLoader().getResourceAsStream("tables/depths.txt")).nextInt());
    var bytes = Base64.getDecoder().decode("H4sIAAAAAAAAA8vIBACsKpPYAgAAAA==");
    System.out.print(new String(new java.util.zip.GZIPInputStream(new ByteArrayInputStream(bytes)).readAllBytes()));
    System.out.print(Solver.class.getResourceAsStream("Solver.class"));
  prints: 7 8557hinull
an-unused-main-that-reads-files:
  members: |
    static final Scanner INPUT = new Scanner(System.in);
    public static void main(String[] args) throws Exception { Files.readString(Path.of(args[0])); new Thread().start(); System.exit(0); }
  code: System.out.print(INPUT.hasNext());
  prints: "false"
a-writer-kept-in-a-static-field-and-closed:
  members: static final PrintWriter OUT = new PrintWriter(System.out);
  code: OUT.print("kept"); OUT.flush(); System.out.close();
  prints: kept
recursion-100000-calls-deep:
  members: 'static int down(int n, long a, long b, double c) { return n == 0 ? 0 : 1 + down(n - 1, b, a, c); }'
  code: System.out.print(down(100_000, 1, 2, 3));
  prints: "100000"
recursion-100000-deep-through-lambdas:
  members: static int n; static void down(int left) { n++; if (left > 1) List.of(left).forEach(k -> down(k - 1)); }
  code: down(100_000); System.out.print(n);
  prints: "100000"
exceptions-do-not-use-up-the-depth:
  members: static final Error STOP = new Error(); static void fail(int n) { if (n == 0) throw STOP; fail(n - 1); }
  code: for (int i = 0; i < 300; i++) try { fail(1000); } catch (Error e) {} System.out.print("ok");
  prints: ok
finalizers-never-run:
  members: static int runs; static class Ghost { byte[] b = new byte[99_999]; @Override protected void finalize() { runs++; System.exit(1); } }
  code: for (int i = 0; i < 5_000; i++) new Ghost(); System.gc(); System.out.print(runs);
  prints: "0"
dates-and-times:
  code: |
    System.out.printf("%tT %s ", System.currentTimeMillis(), new Date());
    System.out.print(java.time.LocalDateTime.now().format(java.time.format.DateTimeFormatter.ofPattern("d MMM HH:mm")) + " "
        + new java.text.SimpleDateFormat("yyyy").format(new Date()) + java.time.LocalTime.now().getHour() + System.getProperty("file.separator"));
  prints: "00:00:00 Wed Jan 01 00:00:00 UTC 2020 1 Jan 00:00 20200/"
a-logger:
  members: static final java.util.logging.Logger LOG = java.util.logging.Logger.getLogger("First");
  code: LOG.fine("quiet"); LOG.info(() -> "one"); LOG.log(java.util.logging.Level.WARNING, "{0}", 2);
  prints: "INFO: one\nWARNING: 2\n"
concurrent-queues-on-one-thread:
  code: |
    java.util.concurrent.BlockingQueue<Integer> q = new java.util.concurrent.PriorityBlockingQueue<>(); q.add(2); q.offer(1);
    System.out.print(java.text.MessageFormat.format("{0}{1}", q.poll(), new java.util.concurrent.atomic.AtomicIntegerArray(1).get(0)));
  prints: "10"
