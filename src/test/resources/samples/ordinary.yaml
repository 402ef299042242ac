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
geometry-events-and-locks:
  members: |
    static class Found extends EventObject { Found(Object source) { super(source); } }
    static final ThreadLocal<String> NAME = new InheritableThreadLocal<>() { @Override protected String initialValue() { return "n"; } };
  code: |
    System.out.print(new java.awt.Point(1, 2).distance(4, 6) + " " + new java.awt.geom.Point2D.Double(1, 2) + new java.awt.Rectangle(2, 2).contains(1, 1)
        + new java.awt.Dimension(3, 4).width + new Found("s").getSource() + NAME.get());
    java.util.concurrent.locks.Lock lock = new java.util.concurrent.locks.ReentrantLock(); lock.lock(); lock.lock(); lock.newCondition().signalAll();
    var both = new java.util.concurrent.locks.ReentrantReadWriteLock(); both.writeLock().lock(); both.readLock().lock(); both.writeLock().unlock();
    var stamped = new java.util.concurrent.locks.StampedLock(); stamped.unlockWrite(stamped.writeLock()); stamped.readLock(); stamped.readLock();
    System.out.print(" " + lock.tryLock(1, java.util.concurrent.TimeUnit.DAYS) + both.writeLock().tryLock() + both.getReadLockCount() + stamped.getReadLockCount());
  prints: "5.0 Point2D.Double[1.0, 2.0]true3sn truefalse12"
an-empty-environment:
  code: |
    Properties mine = new Properties(); mine.load(new StringReader("w = 2")); System.setProperty("depth", "7"); Locale.setDefault(Locale.GERMANY);
    System.out.printf("%s %s %s %s %s %s %.1f", System.getenv(), System.getenv("PATH"), Boolean.getBoolean("debug"), System.getProperty("user.home"),
        Integer.getInteger("depth", 1) + Long.getLong("java.version", 1), mine.getProperty("w"), 0.5);
  prints: "{} null false null 8 2 0.5"
every-clock-is-the-meters:
  members: static class Mine extends GregorianCalendar {}
  code: |
    java.util.function.Supplier<Calendar> made = GregorianCalendar::new;
    for (Calendar c : List.of(Calendar.getInstance(), new GregorianCalendar(Locale.UK), new Mine(), made.get())) System.out.print(c.get(Calendar.YEAR) + " ");
    System.out.print(java.time.ZonedDateTime.now(java.time.ZoneId.of("Asia/Tokyo")).getHour() + " " + java.time.Year.now() + " "
        + java.time.LocalDate.now(java.time.Clock.systemDefaultZone()).getDayOfWeek() + Calendar.getInstance(TimeZone.getTimeZone("Asia/Tokyo")).get(Calendar.HOUR));
  prints: 2020 2020 2020 2020 9 2020 WEDNESDAY9
loggers-that-are-set-up:
  code: |
    var log = java.util.logging.Logger.getLogger("a.b"); log.entering("First", "solve");
    System.getLogger("a").log(System.Logger.Level.ERROR, "{0}!", "e"); System.getLogger("a").log(System.Logger.Level.DEBUG, "quiet");
    java.util.logging.LogManager.getLogManager().reset();
    var console = new java.util.logging.ConsoleHandler(); console.setLevel(java.util.logging.Level.ALL);
    java.util.logging.Logger.getLogger("a").addHandler(console); java.util.logging.Logger.getLogger("a").setLevel(java.util.logging.Level.FINE);
    log.fine("f"); System.out.print(new java.util.logging.LogRecord(java.util.logging.Level.INFO, "").getMillis() / 1000);
  prints: "SEVERE: e!\nJan 01, 2020 12:00:00 AM First solve\nFINE: f\n1577836800"
probes-find-only-what-may-be-used:
  members: |
    static class Plugin { @Override public String toString() { return "plugin"; } }
    static final boolean FAST = fast();
    static boolean fast() { try { return sun.misc.Unsafe.getUnsafe() != null; } catch (SecurityException e) { return false; } }
  code: |
    for (String name : List.of("optional.Extra", "java.io.File", "sun.misc.Unsafe", "frontier.runner.meter.Meter", "java.util.ArrayList"))
      try { System.out.print(Class.forName(name).getSimpleName()); } catch (ClassNotFoundException e) { System.out.print("-"); }
    System.out.print(" " + Class.forName("First$Plugin").getDeclaredConstructor().newInstance() + FAST
        + ServiceLoader.load(java.util.random.RandomGenerator.class).findFirst().isPresent()
        + getClass().getResource("/tables/depths.txt").openStream().read() + getClass().getResource("/none"));
  prints: "----ArrayList pluginfalsefalse55null"
weak-references-are-never-cleared:
  code: |
    var weak = new java.lang.ref.WeakReference<>(new int[1]); Map<Object, Integer> map = new WeakHashMap<>(); map.put(new Object(), 1);
    for (int i = 0; i < 400; i++) { long[] garbage = new long[100_000]; }
    System.out.print((weak.get() != null) + " " + map.size());
  prints: true 1
math-is-strict:
  code: |
    java.util.function.DoubleUnaryOperator exp = Math::exp; int differences = 0;
    for (double x = 0.1; x < 50; x += 0.001)
      if (Math.pow(x, 1.7) != StrictMath.pow(x, 1.7) || exp.applyAsDouble(x) != StrictMath.exp(x) || Math.log(x) != StrictMath.log(x)
          || Math.sin(x) != StrictMath.sin(x) || Math.cos(x) != StrictMath.cos(x) || Math.tan(x) != StrictMath.tan(x)) differences++;
    System.out.print(differences);
  prints: "0"
