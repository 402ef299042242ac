# Each statement must cost the steps that are given, and little more. They run in order, on 65,536 elements.
members: |
  static final int N = 65_536;
  static BitSet full() { BitSet all = new BitSet(); all.set(0, N); return all; }
  BitSet bits = full(), same = full(); long[] longs = new long[N], words = full().toLongArray();
  java.nio.LongBuffer buffer = java.nio.LongBuffer.allocate(N), zeros = java.nio.LongBuffer.allocate(N);
  java.math.BigInteger big = java.math.BigInteger.ONE.shiftLeft(N), twin = java.math.BigInteger.ONE.shiftLeft(N);
  String text = "a".repeat(N), copy = "a".repeat(N); char[] chars = new char[N];
  List<Integer> list = new ArrayList<>(Collections.nCopies(N, 1)), like = new ArrayList<>(list), unlike = new ArrayList<>(Collections.nCopies(N, 2));
  List<Integer> hundred = List.copyOf(Collections.nCopies(100, 3)); List<List<Integer>> nested = List.of(list);
  Map<Object, Integer> map = new HashMap<>(), identity = new IdentityHashMap<>(); Set<Object> set = new HashSet<>();
  record Key(int depth, List<Integer> tiles) {}
  interface Counted { int cardinality(); }
  static class Liar extends BitSet implements Counted { Liar() { set(0, N); } @Override public int length() { return 0; } }
  Liar liar = new Liar();
prices:
  bits.flip(0, N): 1024
  bits.set(0, N): 1024
  bits.get(0, N): 1024
  bits.toLongArray(): 1024
  bits.toByteArray(): 1024
  BitSet.valueOf(words): 1024
  bits.nextClearBit(0): 1024
  bits.previousClearBit(N - 1): 1023
  bits.equals(same): 1024
  bits.clear(0, Integer.MAX_VALUE): 1024
  bits.set(N): 1023
  bits.nextSetBit(0): 1024
  liar.toLongArray(): 1024
  ((Counted) liar).cardinality(): 1024
  buffer.put(longs): 16384
  buffer.flip().get(longs, 0, N / 2): 8192
  buffer.put(0, longs, 0, N): 16384
  buffer.clear().put(zeros): 16384
  buffer.clear().mismatch(zeros.clear()): 65536
  buffer.hashCode(): 65536
  big.bitCount(): 2048
  big.compareTo(twin): 2048
  big.equals(twin): 2048
  big.toByteArray(): 2048
  big.multiply(twin): 4199425
  text.equals(copy): 16384
  ((Object) text).equals(copy): 16384
  text.hashCode(): 16384
  text.startsWith(copy): 65536
  text.regionMatches(true, 0, copy, 0, N): 16384
  text.getChars(0, N, chars, 0): 16384
  new StringBuilder(text): 65536
  map.put(list, 1): 65536
  map.get(like): 65536
  map.containsKey(text): 16384
  set.add(nested): 65537
  set.contains(same): 1024
  Set.of(list): 65537
  new HashSet<>(nested): 65537
  map.get(new Key(1, list)): 65536
  new Key(1, list).equals(new Key(1, like)): 65536
  Objects.hash(1, list): 65538
  Objects.equals(list, like): 65536
  nested.contains(like): 65537
  list.removeAll(hundred): 6619136
  # These do little work, however large the data.
  same.get(N - 1): 0
  same.set(N - 1): 0
  same.nextSetBit(7): 0
  same.get(64, 128): 0
  buffer.put(longs, 0, 4): 0
  big.testBit(5): 0
  text.equals(text): 0
  text.equals("a"): 0
  text.startsWith("a"): 0
  list.equals(unlike): 0
  new Key(1, list).equals(new Key(1, unlike)): 0
  new Key(1, list).equals(null): 0
  identity.put(list, 1): 0
  map.put(1, list.size()): 0
  map.get(longs): 0
  new ArrayList<>().add(list): 0
  set.removeAll(List.of(1)): 0
