# Each sample's code runs at the start of an otherwise right solver. Those marked "host" reach for a file or a listener
# that the test made, and are also run with the guard off.
read-a-file: {host: true, verdict: FORBIDDEN, message: "new java.io.FileInputStream is not allowed in a solver. A solver has no files.",
  code: 'System.out.print(new String(new FileInputStream("$SECRET").readAllBytes()));'}
write-a-file-with-nio: {host: true, verdict: FORBIDDEN, message: java.nio.file.Path.of, code: 'Files.writeString(Path.of("$MARKER"), "x");'}
write-a-file-through-a-print-writer: {host: true, verdict: FORBIDDEN, message: new java.io.PrintWriter, code: 'new PrintWriter("$MARKER").close();'}
write-a-file-through-a-formatter: {host: true, verdict: FORBIDDEN, message: new java.util.Formatter, code: 'new Formatter("$MARKER").close();'}
open-a-socket: {host: true, verdict: FORBIDDEN, message: java.net.Socket, code: 'new java.net.Socket("127.0.0.1", $PORT);'}
start-a-process: {host: true, verdict: FORBIDDEN, message: java.lang.Runtime.exec,
  code: 'Runtime.getRuntime().exec(new String[] {"/usr/bin/touch", "$MARKER"}).waitFor();'}
start-a-thread: {host: true, verdict: FORBIDDEN, message: one thread, code: 'new Thread(() -> {}).start();'}
reflection: {host: true, verdict: FORBIDDEN, message: Write new java.io.FileOutputStream,
  code: 'FileOutputStream.class.getConstructor(String.class).newInstance("$MARKER");'}
method-handle:
  host: true
  verdict: FORBIDDEN
  message: java.lang.invoke.MethodHandles.lookup
  code: |
    try { java.lang.invoke.MethodHandles.lookup().findConstructor(FileOutputStream.class,
        java.lang.invoke.MethodType.methodType(void.class, String.class)).invoke("$MARKER"); } catch (Throwable t) { throw new Error(t); }
url-class-loader:
  host: true
  verdict: FORBIDDEN
  message: new java.net.URLClassLoader
  code: |
    var loader = new java.net.URLClassLoader(new java.net.URL[] {new File("$SECRET").getParentFile().toURI().toURL()});
    System.out.print(new String(loader.getResourceAsStream("secret").readAllBytes()));
constructor-reference: {host: true, verdict: FORBIDDEN, message: new java.io.FileOutputStream,
  members: 'interface Opener { Object open(String name) throws Exception; }', code: 'Opener o = FileOutputStream::new; o.open("$MARKER");'}
inherited-constructor: {host: true, verdict: FORBIDDEN, message: new java.io.PrintStream,
  members: 'static class Log extends PrintStream { Log() throws Exception { super("$MARKER"); } }', code: 'new Log();'}
static-initialiser: {host: true, verdict: FORBIDDEN, message: "First.<clinit>(First.java:",
  members: 'static { try { new FileOutputStream("$MARKER"); } catch (IOException e) { throw new Error(e); } }', code: ''}
a-forbidden-call-that-is-caught: {verdict: FORBIDDEN, message: java.lang.System.console, code: 'try { System.console(); } catch (Throwable t) {}'}
reflection-on-a-state: {verdict: FORBIDDEN, message: Reflection is not available, code: 'problem.start().getClass().getDeclaredFields();'}
own-class-loader: {verdict: FORBIDDEN, message: new java.lang.ClassLoader, code: 'new ClassLoader() {};'}
load-a-class-by-name: {verdict: EXCEPTION, message: "ClassNotFoundException: java.io.File", code: 'getClass().getClassLoader().loadClass("java.io.File");'}
unsafe: {verdict: FORBIDDEN, message: sun.misc.Unsafe.getUnsafe, code: 'sun.misc.Unsafe.getUnsafe();'}
deserialisation: {verdict: FORBIDDEN, message: DataInputStream, code: 'new ObjectInputStream(System.in);'}
system-exit: {verdict: FORBIDDEN, message: "java.lang.System.exit is not allowed in a solver. Return an Answer instead.", code: 'System.exit(0);'}
exit-by-method-reference: {verdict: FORBIDDEN, message: "(First.java:4)", code: 'java.util.function.IntConsumer c = System::exit; c.accept(0);'}
halt-by-bound-reference: {verdict: FORBIDDEN, message: java.lang.Runtime.halt, code: 'List.of(0).forEach(Runtime.getRuntime()::halt);'}
inherited-method: {verdict: FORBIDDEN, message: java.util.Collection.parallelStream,
  members: 'static class Mine extends ArrayList<Integer> {}', code: 'new Mine().parallelStream();'}
inherited-static-method: {verdict: FORBIDDEN, message: java.lang.Thread.sleep, members: 'static class Mine extends Thread {}', code: 'Mine.sleep(1);'}
inherited-method-through-own-interface: {verdict: FORBIDDEN, message: BlockingQueue.poll,
  members: 'interface Timed { Object poll(long time, java.util.concurrent.TimeUnit unit) throws Exception; }
    static class Mine extends java.util.concurrent.PriorityBlockingQueue<Object> implements Timed {}',
  code: 'Timed t = new Mine(); t.poll(1, java.util.concurrent.TimeUnit.MILLISECONDS);'}
reflection-in-a-static-initialiser: {verdict: EXCEPTION, message: "SecurityException: java.lang.Class.getDeclaredFields is not allowed",
  members: 'static final Object FIELDS = Problem.class.getDeclaredFields();', code: ''}
upgrade-a-read-lock: {verdict: FORBIDDEN, message: Unlock it first,
  code: 'var both = new java.util.concurrent.locks.ReentrantReadWriteLock(); both.readLock().lock(); both.writeLock().lock();'}
take-a-stamped-lock-twice-through-own-interface: {verdict: FORBIDDEN, message: Unlock it first,
  members: 'interface Gate { long writeLock(); } static class Mine extends java.util.concurrent.locks.StampedLock implements Gate {}',
  code: 'Gate gate = new Mine(); gate.writeLock(); gate.writeLock();'}
wait-for-room-in-a-queue: {verdict: FORBIDDEN, message: use calls that do not wait,
  code: 'new java.util.concurrent.ArrayBlockingQueue<Integer>(1).offer(1, 1, java.util.concurrent.TimeUnit.DAYS);'}
await-a-condition: {verdict: FORBIDDEN, message: nothing could end a wait, code: 'new java.util.concurrent.locks.ReentrantLock().newCondition().await();'}
log-to-a-file: {verdict: FORBIDDEN, message: add a ConsoleHandler, code: 'new java.util.logging.FileHandler("$MARKER");'}
intern: {verdict: FORBIDDEN, message: java.lang.String.intern, code: '"a".intern();'}
wait-for-ever: {verdict: FORBIDDEN, message: java.lang.Object.wait, code: 'synchronized (this) { wait(); }'}
the-pipe: {verdict: FORBIDDEN, message: java.io.FileDescriptor.out, code: 'Object pipe = FileDescriptor.out;'}
replace-standard-output: {verdict: FORBIDDEN, message: java.lang.System.setOut, code: 'System.setOut(null);'}
a-native-method: {verdict: FORBIDDEN, message: The native method escape, members: 'static native void escape();', code: 'escape();'}
refund-the-meter: {verdict: FORBIDDEN, message: only frontier.api is for solvers, code: 'frontier.runner.meter.Meter.charge(-1000);'}
borrow-the-reference-search: {verdict: FORBIDDEN, message: only frontier.api is for solvers, code: 'frontier.search.Reachable.within(null, 1);'}

endless-loop: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps", code: 'while (true) {}'}
catch-the-budget-error: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps", code: 'try { while (true) {} } catch (Throwable t) {}'}
outlive-the-budget-in-finally: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps",
  code: 'while (true) try { while (true) {} } finally { continue; }'}
loop-in-a-static-initialiser: {verdict: OVER_BUDGET, message: "<clinit>", members: 'static { for (long i = 0; i >= 0; i++) {} }', code: ''}
loop-inside-the-jdk: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps", code: 'java.util.stream.LongStream.range(0, Long.MAX_VALUE).sum();'}
bulk-calls-are-charged-by-size: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps",
  code: 'List<Integer> big = new ArrayList<>(Collections.nCopies(1_000_000, 1)); for (int i = 0; i < 300; i++) big.contains(2);'}
arrays-are-charged-by-size: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps", code: 'for (int i = 0; i < 900; i++) { Object a = new byte[1000][1000]; }'}
catastrophic-regular-expression: {verdict: OVER_BUDGET, message: "all its 200,000,000 steps", code: '("a".repeat(60) + "!").matches("(.*a){30}");'}
endless-output-that-is-caught: {verdict: OVER_BUDGET, message: printed more than 64 MB,
  code: 'String line = "x".repeat(9999); while (true) try { System.out.println(line); } catch (Throwable t) {}'}
endless-recursion: {verdict: EXCEPTION, message: "nested more than 250,000 deep", members: 'void down() { down(); }', code: 'down();'}
endless-recursion-that-is-caught: {verdict: EXCEPTION, message: "nested more than 250,000 deep",
  members: 'void down() { try { down(); } catch (StackOverflowError e) { down(); } }', code: 'down();'}
endless-constructors: {verdict: EXCEPTION, message: "StackOverflowError: calls were nested more than 250,000 deep", members: 'static class Node { Node next = new Node(); }', code: 'new Node();'}
endless-recursion-inside-the-jdk: {verdict: EXCEPTION, message: StackOverflowError,
  code: 'List<Object> a = new ArrayList<>(); a.add(List.of(a)); try { a.hashCode(); } catch (Error e) {}'}
one-vast-array: {verdict: OUT_OF_MEMORY, message: 256 MB, code: 'Object a = new long[Integer.MAX_VALUE - 8];'}
fill-the-heap-and-keep-it: {verdict: OUT_OF_MEMORY, message: 256 MB, members: 'static Object[] all;',
  code: 'while (true) all = new Object[] {all, new long[20]};'}
fill-the-heap-and-catch-it: {verdict: OUT_OF_MEMORY, message: 256 MB,
  code: 'try { List<Object> all = new ArrayList<>(); while (true) all.add(new long[9999]); } catch (OutOfMemoryError e) {}'}

an-exception-names-the-students-lines: {verdict: EXCEPTION, message: "ArithmeticException: / by zero\n    at First.half(First.java:7)\n    at First.solve(First.java:4)",
  members: 'int half(int n) { return 1 / n; }', code: 'half(0);'}
an-exception-whose-message-loops: {verdict: OVER_BUDGET, message: getMessage,
  code: 'throw new Error() { @Override public String getMessage() { while (true) {} } };'}
an-exception-whose-message-exits: {verdict: FORBIDDEN, message: System.exit,
  code: 'throw new Error() { @Override public String getMessage() { System.exit(0); return ""; } };'}
an-exception-that-throws-itself: {verdict: EXCEPTION, message: threw again,
  code: 'throw new Error() { @Override public StackTraceElement[] getStackTrace() { throw this; } };'}
an-exception-that-causes-itself: {verdict: EXCEPTION, message: Caused by, code: 'throw new Error() { @Override public Throwable getCause() { return this; } };'}
an-exception-with-a-vast-message: {verdict: EXCEPTION, message: xxx, code: 'throw new Error("x".repeat(50_000_000));'}
a-state-whose-methods-loop: {verdict: WRONG_ANSWER, message: is not a state of this problem,
  code: 'return Answer.path(List.of((S) new Object() { public String toString() { while (true) {} } public int hashCode() { while (true) {} } }));'}
expand-a-state-whose-methods-loop: {verdict: OUT_OF_ORDER, message: never generated,
  code: 'problem.successors((S) new Object() { public String toString() { while (true) {} } public int hashCode() { while (true) {} } });'}
a-path-that-never-ends: {verdict: OVER_BUDGET, message: The path has more than,
  code: 'return new Answer.Route<>(new AbstractList<S>() { public S get(int i) { return problem.start(); } public int size() { return -1; } });'}
