package frontier.benchmark;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import frontier.common.Unpacker;
import frontier.testing.Http;
import frontier.testing.Java;
import frontier.testing.Sets;
import frontier.testing.SharedData;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.apache.commons.lang3.function.FailableBiConsumer;

/** What students and staff wait for on the first release's sets, with this build and with that release, turn and turn about. */
final class AgainstTheRelease {
    private static final int WARM_UPS = 2;
    private static final int ROUNDS = 7;
    private static final int COMMAND_ROUNDS = 3;
    private static final int CLASS_SIZE = Integer.getInteger("frontier.students", 200);
    private static final List<String> MISTAKES = List.of(
            "for (long x = 1; x != 0; x = x * 31 % 1000003) {}",
            "for (var all = new java.util.LinkedList<Object>(); all.add(new Object()); ) {}");

    private AgainstTheRelease() {}

    /** Each round is a new student's sources, and then the same with one file changed. The rounds take the files in turn. */
    static void sources(Path scratch) throws Exception {
        List<Path> jars = FirstRelease.bothJars();
        try (ClassServer release = new ClassServer(jars.get(0), scratch.resolve("release"), 100, FirstRelease.SETS);
                ClassServer current =
                        new ClassServer(jars.get(1), scratch.resolve("current"), 100, FirstRelease.SETS)) {
            List<ClassServer> servers = List.of(release, current);
            for (String set : FirstRelease.SETS) {
                SortedMap<String, byte[]> files = FirstRelease.textbook(set);
                List<List<Double>> fresh = FirstRelease.twoSamples();
                List<List<Double>> edited = FirstRelease.twoSamples();
                for (int round = -WARM_UPS; round < ROUNDS; round++) {
                    for (int which = 0; which < 2; which++) {
                        ClassServer server = servers.get(which);
                        Http student = server.newStudent();
                        double millis = server.time(student, set, files);
                        if (round >= 0) {
                            fresh.get(which).add(millis);
                            String name = inTurn(files, round);
                            edited.get(which).add(server.time(student, set, changed(files, name, text -> "\n" + text)));
                        }
                    }
                }
                FirstRelease.compare(set + " as sources", fresh);
                FirstRelease.compare(set + " with one file changed", edited);
            }
        }
    }

    private static Map<String, byte[]> changed(Map<String, byte[]> files, String name, UnaryOperator<String> change) {
        Map<String, byte[]> changed = new TreeMap<>(files);
        changed.put(name, change.apply(new String(files.get(name), UTF_8)).getBytes(UTF_8));
        assertThat(changed.get(name)).isNotEqualTo(files.get(name));
        return changed;
    }

    /** A whole class sends its sources at once. Every tenth has a mistake in the code that its three solvers share. */
    static void deadline(Path scratch) throws Exception {
        List<Double> slowest = new ArrayList<>();
        for (Path jar : FirstRelease.bothJars()) {
            Map<String, byte[]> right = FirstRelease.textbook("pathfinding");
            try (ClassServer server = new ClassServer(
                    jar, scratch.resolve("server" + slowest.size()), CLASS_SIZE + WARM_UPS, List.of("pathfinding"))) {
                for (int round = 0; round < WARM_UPS; round++) {
                    server.time(server.newStudent(), "pathfinding", right);
                }
                long start = System.nanoTime();
                SortedMap<Long, Http> waiting = new TreeMap<>();
                for (int number = 0; number < CLASS_SIZE; number++) {
                    String mistake = number % 10 == 5 ? MISTAKES.get(number / 10 % MISTAKES.size()) : "int unused;";
                    Http student = server.newStudent();
                    waiting.put(
                            ClassServer.upload(
                                    student,
                                    "pathfinding",
                                    changed(
                                            right,
                                            "Tree.java",
                                            text -> text.replace("expand() {", "expand() {" + mistake))),
                            student);
                }
                slowest.add(Figures.percentile(secondsUntilGraded(waiting, start), 95));
            }
        }
        Figures.print(
                CLASS_SIZE + " students at once, 95th percentile",
                slowest.get(1),
                FirstRelease.COMMIT,
                slowest.get(0),
                "s");
    }

    /** The queue is first come, first served, so only its front is asked about. */
    private static List<Double> secondsUntilGraded(SortedMap<Long, Http> waiting, long start)
            throws InterruptedException {
        List<Double> seconds = new ArrayList<>();
        while (!waiting.isEmpty()) {
            Thread.sleep(1000);
            for (long id : waiting.keySet().stream().limit(6).toList()) {
                if (ClassServer.isGraded(waiting.get(id), id)) {
                    waiting.remove(id);
                    seconds.add((System.nanoTime() - start) / 1e9);
                }
            }
        }
        return seconds;
    }

    /** {@code check} and the kit's checker on pathfinding, and {@code verify} on a whole MovingAI scenario. */
    static void commands(Path scratch) throws Exception {
        List<Path> jars = FirstRelease.bothJars();
        Path set = FirstRelease.set("pathfinding");
        compare(
                "check",
                COMMAND_ROUNDS,
                (which, round) -> Programs.jdk(
                        scratch, "java", "-jar", jars.get(which), "check", set, set.resolve("solutions/textbook")));

        List<Path> kits = new ArrayList<>();
        for (Path jar : jars) {
            Path zip = scratch.resolve("kit" + kits.size() + ".zip");
            Programs.jdk(scratch, "java", "-jar", jar, "kit", set, "--output", zip);
            Path unpacked = scratch.resolve("kit" + kits.size());
            Java.write(unpacked, new Unpacker(any -> true).zip("kit", Files.readAllBytes(zip)));
            try (Stream<Path> inside = Files.list(unpacked)) {
                kits.add(inside.findFirst().orElseThrow());
            }
        }
        SortedMap<String, byte[]> files = FirstRelease.textbook("pathfinding");
        compare(
                "The kit's checker, every class new",
                COMMAND_ROUNDS,
                (which, round) -> checkInKit(kits.get(which), files, files.keySet(), round));
        compare(
                "The kit's checker, one file changed",
                ROUNDS,
                (which, round) -> checkInKit(kits.get(which), files, Set.of(inTurn(files, round)), COMMAND_ROUNDS));

        Path scenario = scratch.resolve("scenario");
        Java.write(
                scenario,
                Sets.files(
                                "{title: T, tasks: [{id: a, class: A, kind: solver, algorithm: astar, points: 1, instances: [{grid: m.map, cases: m.scen}]}]}",
                                Map.of(
                                        "m.map",
                                        SharedData.text("movingai/brc000d.map"),
                                        "m.scen",
                                        SharedData.text("movingai/brc000d.map.scen")))
                        .byPath());
        compare(
                "verify on a scenario",
                COMMAND_ROUNDS,
                (which, round) -> Programs.jdk(scratch, "java", "-jar", jars.get(which), "verify", scenario));
    }

    private static String inTurn(SortedMap<String, byte[]> files, int round) {
        return List.copyOf(files.keySet()).get(round * files.size() / ROUNDS);
    }

    /** Some of the files are first written with their lines moved down. */
    private static void checkInKit(Path kit, Map<String, byte[]> files, Set<String> edited, int lines)
            throws Exception {
        for (String name : edited) {
            Files.writeString(
                    kit.resolve("src/main/java").resolve(name),
                    "\n".repeat(lines) + new String(files.get(name), UTF_8));
        }
        Programs.jdk(kit, "java", "-jar", "checker.jar");
    }

    /** {@code command} is told which build to run, and in which round. */
    private static void compare(String what, int rounds, FailableBiConsumer<Integer, Integer, Exception> command)
            throws Exception {
        List<List<Double>> millis = FirstRelease.twoSamples();
        for (int round : IntStream.range(0, rounds).toArray()) {
            for (int which : List.of(0, 1)) {
                millis.get(which).add(Figures.millis(() -> command.accept(which, round)));
            }
        }
        FirstRelease.compare(what, millis);
    }
}
