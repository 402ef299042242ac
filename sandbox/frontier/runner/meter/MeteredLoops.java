package frontier.runner.meter;

import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** JDK methods that can run for ages on little data. These pay as they go. */
public final class MeteredLoops {
    /** About what the matcher does between two reads. */
    private static final int STEPS_PER_CHARACTER_READ = 10;

    private MeteredLoops() {}

    @Replaces(IntStream.class)
    public static IntStream range(int from, int to) {
        return IntStream.range(from, to).peek(each -> Meter.charge(1));
    }

    @Replaces(IntStream.class)
    public static IntStream rangeClosed(int from, int to) {
        return IntStream.rangeClosed(from, to).peek(each -> Meter.charge(1));
    }

    @Replaces(LongStream.class)
    public static LongStream range(long from, long to) {
        return LongStream.range(from, to).peek(each -> Meter.charge(1));
    }

    @Replaces(LongStream.class)
    public static LongStream rangeClosed(long from, long to) {
        return LongStream.rangeClosed(from, to).peek(each -> Meter.charge(1));
    }

    @Replaces(Pattern.class)
    public static Matcher matcher(Pattern pattern, CharSequence input) {
        return pattern.matcher(new Metered(input));
    }

    @Replaces(Pattern.class)
    public static boolean matches(String regex, CharSequence input) {
        return matcher(Pattern.compile(regex), input).matches();
    }

    @Replaces(Pattern.class)
    public static String[] split(Pattern pattern, CharSequence input, int limit) {
        return pattern.split(new Metered(input), limit);
    }

    @Replaces(Pattern.class)
    public static String[] split(Pattern pattern, CharSequence input) {
        return split(pattern, input, 0);
    }

    @Replaces(Pattern.class)
    public static Stream<String> splitAsStream(Pattern pattern, CharSequence input) {
        return pattern.splitAsStream(new Metered(input));
    }

    @Replaces(Pattern.class)
    public static Predicate<String> asPredicate(Pattern pattern) {
        return input -> matcher(pattern, input).find();
    }

    @Replaces(Pattern.class)
    public static Predicate<String> asMatchPredicate(Pattern pattern) {
        return input -> matcher(pattern, input).matches();
    }

    @Replaces(Matcher.class)
    public static Matcher reset(Matcher matcher, CharSequence input) {
        return matcher.reset(new Metered(input));
    }

    @Replaces(value = String.class, name = "matches")
    public static boolean stringMatches(String input, String regex) {
        return matches(regex, input);
    }

    @Replaces(String.class)
    public static String replaceAll(String input, String regex, String replacement) {
        return matcher(Pattern.compile(regex), input).replaceAll(replacement);
    }

    @Replaces(String.class)
    public static String replaceFirst(String input, String regex, String replacement) {
        return matcher(Pattern.compile(regex), input).replaceFirst(replacement);
    }

    @Replaces(String.class)
    public static String[] split(String input, String regex, int limit) {
        return split(Pattern.compile(regex), input, limit);
    }

    @Replaces(String.class)
    public static String[] split(String input, String regex) {
        return split(input, regex, 0);
    }

    /** Text that charges for each read, which is what backtracking does a lot of. */
    private record Metered(CharSequence text) implements CharSequence {
        @Override
        public char charAt(int index) {
            Meter.charge(STEPS_PER_CHARACTER_READ);
            return text.charAt(index);
        }

        @Override
        public int length() {
            return text.length();
        }

        @Override
        public CharSequence subSequence(int start, int end) {
            return text.subSequence(start, end);
        }

        @Override
        public String toString() {
            return text.toString();
        }
    }
}
