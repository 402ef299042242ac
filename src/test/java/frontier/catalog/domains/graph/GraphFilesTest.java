package frontier.catalog.domains.graph;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import frontier.api.Point;
import frontier.common.BadFileException;
import frontier.domains.graph.Network;
import frontier.engine.judge.Fingerprints;
import frontier.engine.problemset.Instance;
import java.io.ByteArrayOutputStream;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The files of a graph, as people and programs write them. In the tables, a slash ends a line. */
class GraphFilesTest {
    private static final String ENTRY = "{graph: arcs, coordinates: points, cases: cases}";
    private static final Map<String, String> CLEAN = Map.of(
            "arcs", lines("from,to,cost/1,2,1250/2,3,2.5/3,1,7"),
            "points", lines("id,x,y/1,0,0/2,-1.5,4/3,2,6"),
            "cases", lines("start,goal/1,3/3,2"));

    private static String lines(String text) {
        return text.replace('/', '\n') + "\n";
    }

    private static Map<String, Object> with(String file, Object content) {
        Map<String, Object> files = new HashMap<>(CLEAN);
        files.put(file, content);
        return files;
    }

    private static List<String> fingerprints(Map<String, ?> files) {
        return Fingerprints.of(Networks.set(ENTRY, files).tasks().get(0));
    }

    private static List<String> mistakes(String entry, Map<String, ?> files) {
        return catchThrowableOfType(BadFileException.class, () -> Networks.set(entry, files))
                .problems();
    }

    private static Network network(String arcs) {
        return Networks.problems("{graph: arcs, random: 1}", Map.of("arcs", lines(arcs)))
                .get(0)
                .network();
    }

    @Test
    void cleanFilesGiveTheirGraph() {
        var problem = Networks.problems(ENTRY, CLEAN).get(1);

        assertThat(problem.network().arcs().from()).containsExactly(0, 1, 2);
        assertThat(problem.network().arcs().to()).containsExactly(1, 2, 0);
        assertThat(problem.network().arcs().cost()).containsExactly(1250, 2.5, 7);
        assertThat(problem.network().point(1)).isEqualTo(new Point(-1.5, 4));
        assertThat(List.of(problem.describe(problem.start()), problem.describe(problem.goal())))
                .containsExactly("vertex 3", "vertex 2");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            arcs   ¦ c roads/p sp 3 3/a 1 2 1250//c more/a  2\t3 2.5/a 3 1 7
            arcs   ¦ ,from,to,cost/0,1.0,2.0,1250.0/1,2.0,3.0,2.5/2,3.0,1.0,7.0
            arcs   ¦ Unnamed: 0,source,target,weight/0,1,2,1.25e3/1,2,3,2.5/2,3,1,7
            arcs   ¦ \uFEFF"From";"To";"Length (km)"/1;2;1.250/2;3;2,5/3,0;1;7
            arcs   ¦ sep=;/from;to;cost/1;2;1 250/2;3;2,50/3;1;7,000
            arcs   ¦ from,to,cost/1,2,"1,250"/2,3,2.5/3,1,7.000
            arcs   ¦ Roads from here to there//weight\tTarget ID\tnote\tSourceID/1250\t2\t"two/lines"\t1/2.5\t3\t\t2/7\t1\tx\t3
            arcs   ¦ u,v,key,length,cost/1,2,0,9,1250/2,3,0,9,2.5/,,,,/u,v,key,length,cost/3,1,0,9,7
            arcs   ¦ node1 node2 distance_m/1  2 1250/2 3   2.5/3 1 7
            arcs   ¦ from,to,cost,,/ 1 , 2 ,1250,,/# a note/2,3,2.5,,/3,="1",7,,
            arcs   ¦ `# from,to,cost/1.000000e+00,2.000000e+00,1.250000e+03/2,3,2.5/3,1,7`
            points ¦ p aux sp co 3/v 3 2 6/v 1 0 0/v 2 -1.5 4
            points ¦ ,x,y/1,-0.0,0/2,\u22121.5,4/3,2,6/3,2,6
            points ¦ Latitude;Longitude;name;id/0;0;a;1/4;-1,5;b;2/6;2;c;3
            cases  ¦ p aux sp p2p 2/q 1 3/q 3 2
            cases  ¦ ,target,source,distance/0,3.0,1.0,/1,2.0,3.0,1257
            """)
    void anotherSpellingGivesTheSameInstances(String file, String text) {
        assertThat(fingerprints(with(file, lines(text)))).isEqualTo(fingerprints(CLEAN));
    }

    @Test
    void soDoesAnotherEncoding() {
        String arcs = lines("from,to,cost/1,2,1250/2,3,2.5/3,1,7");

        assertThat(List.<Object>of(
                        Networks.gzip(arcs),
                        arcs.getBytes(UTF_16),
                        arcs.replace("\n", "\r\n").strip(),
                        arcs.replace('\n', '\r')))
                .allSatisfy(content ->
                        assertThat(fingerprints(with("arcs", content))).isEqualTo(fingerprints(CLEAN)));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', quoteCharacter = '`', textBlock = """
            arcs   ¦ 1,2,5/2,3,4                        ¦ 1 ¦ headings such as from,to,cost
            arcs   ¦ 1,2,5/from,to,cost/2,3,4           ¦ 1 ¦ the headings are on line 2
            arcs   ¦ from,to,cost                       ¦ 1 ¦ no arcs under these headings
            arcs   ¦ from,to,Kosten/1,2,5               ¦ 1 ¦ no column is headed "cost"
            arcs   ¦ from,to,length,time/1,2,5,6        ¦ 1 ¦ "length" and "time" could each be "cost"
            arcs   ¦ from,to,cost,oneway/1,2,5,no       ¦ 1 ¦ "oneway" is not read
            arcs   ¦ from,to,cost/1,2,"1,250"           ¦ 2 ¦ may be 1250 or 1.25
            arcs   ¦ from;to;cost/1;2;1.250             ¦ 2 ¦ may be 1.25 or 1250
            arcs   ¦ from,to,cost/1,2,2,5               ¦ 2 ¦ 4 values, but there are 3 headings
            arcs   ¦ from,to,cost,lanes/1,2,5,1/2,3,1   ¦ 3 ¦ 3 values, but there are 4 headings
            arcs   ¦ from,to,cost/1,2,                  ¦ 2 ¦ "cost" is empty
            arcs   ¦ from,to,cost/1,2,5 km              ¦ 2 ¦ must be a number, not "5 km"
            arcs   ¦ from,to,cost/1,2,-1                ¦ 2 ¦ must be 0 or more
            arcs   ¦ from,to,cost/1,2,1e13              ¦ 2 ¦ at most 1,000,000,000,000
            arcs   ¦ from,to,cost/1,2,5/Total,,5        ¦ 3 ¦ "Total" is not in points
            arcs   ¦ from,to,cost/1.000,2,5             ¦ 2 ¦ may be 1 or 1000
            arcs   ¦ from,to,cost/1.2E+11,2,5           ¦ 2 ¦ has lost digits
            arcs   ¦ from,to,cost/1,2,5/"2,3,4/3,1,4    ¦ 3 ¦ quotation mark is not closed
            arcs   ¦ p sp 3 2/a 1 2 5                   ¦ 1 ¦ promises 2 arcs, but the file has 1
            arcs   ¦ p sp 4 1/a 1 2 5                   ¦ 1 ¦ coordinates for 3
            arcs   ¦ p sp 3 1/a 0 2 5                   ¦ 2 ¦ not a number from 1 to 3
            arcs   ¦ p sp 3 1/a 1 2                     ¦ 2 ¦ expected "a FROM TO COST"
            arcs   ¦ p aux sp co 1/v 1 0 0              ¦ 1 ¦ begins a file of coordinates
            points ¦ id,x,y/1,0,0/2,0,1/3,1,1/2,5,5     ¦ 5 ¦ on line 3 too
            points ¦ id,x,y/1,0,0/2,0,1/3,1,1/Total,1,2 ¦ 5 ¦ looks like a row of totals
            cases  ¦ start,goal/1,3/1,4                 ¦ 3 ¦ the goal "4" is no vertex
            """)
    void aMistakeIsToldWithItsLine(String file, String text, int line, String cause) {
        assertThat(mistakes(ENTRY, with(file, lines(text))))
                .singleElement()
                .asString()
                .startsWith(file + ", line " + line + ": ")
                .contains(cause);
    }

    @Test
    void everyBadRowOfEveryFileIsToldAtOnceUpToACap() {
        List<String> told = mistakes(
                ENTRY,
                Map.of(
                        "arcs", lines("from,to,cost" + "/1,2,x".repeat(500)),
                        "points", lines("id,x,y/1,a,0/2,0,0/3,0,b"),
                        "cases", lines("start,goal/1,")));

        assertThat(told)
                .hasSize(2 + 51 + 1)
                .anyMatch(one -> one.startsWith("points, line 4:"))
                .anyMatch(one -> one.startsWith("cases, line 2:"))
                .anyMatch(one -> one.startsWith("arcs, line 52: after 50 bad lines"));
    }

    @Test
    void namesStayTextAndAreNumberedInOrder() {
        Network network = network("from,to/\"Rimnicu, Vilcea\",10/9,<b>/007,Ia\u0219i/10,1.5");

        assertThat(IntStream.range(0, network.size()).mapToObj(network.names()::name))
                .containsExactly("9", "10", "007", "1.5", "<b>", "Ia\u0219i", "Rimnicu, Vilcea");
        assertThat(network.names().find("007")).hasValue(2);
        assertThat(network.arcs().cost()).containsOnly(1);
    }

    @Test
    void aWordLadderMayHaveAnyWord() {
        assertThat(network("from,to/bull,null/tonal,total/man,nan").size()).isEqualTo(6);
    }

    @ParameterizedTest
    @CsvSource(delimiter = '¦', textBlock = """
            Arad,Sibiu/arad,Zerind ¦ are "Arad" and "arad" one vertex?
            007,8/8,7              ¦ are "007" and "7" one vertex?
            Arad,Sibiu/Arad.,Zerind ¦ are "Arad" and "Arad." one vertex?
            1,2/\uFF12,3            ¦ one vertex?
            1234,8/8,1 234         ¦ looks like a number with its thousands parted
            1,2/2,nan              ¦ looks like a missing value
            1,2/2,NaN              ¦ looks like a missing value
            1,2/#2,3               ¦ looks like a missing value, a total or a comment
            """)
    void withoutAListOfVerticesADoubtfulNameIsRefused(String rows, String cause) {
        assertThat(mistakes("{graph: arcs, random: 1}", Map.of("arcs", lines("from,to/" + rows))))
                .singleElement()
                .asString()
                .startsWith("arcs, line 3: ")
                .contains(cause);
    }

    @Test
    void casesMayBeListedAndMayHaveCosts() {
        Map<String, Object> files = with("cases", lines("start,goal,cost/1,3,1252.5/1,2,inf"));

        assertThat(Networks.set(ENTRY + ", {graph: arcs, cases: ['1 2', '3,1,7']}", files)
                        .tasks()
                        .get(0)
                        .instances())
                .extracting(Instance::listedCost)
                .containsExactly(1252.5, -1.0, null, 7.0);
    }

    @Test
    void whatIsNotTextIsRefusedByName() {
        byte[] packed = Networks.gzip(lines("from,to/1,2"));

        assertThat(mistakes(ENTRY, with("arcs", Arrays.copyOf(packed, packed.length - 9))))
                .singleElement()
                .asString()
                .contains("damaged or cut short");
        assertThat(mistakes(ENTRY, with("arcs", "PK\3\4")))
                .singleElement()
                .asString()
                .contains("workbook");
        assertThat(mistakes(ENTRY, with("arcs", lines("from,to/1,\u00e9").getBytes(ISO_8859_1))))
                .singleElement()
                .asString()
                .contains("not UTF-8");
    }

    @ParameterizedTest
    @CsvSource({"p sp 500001 1, '500,000 vertices'", "p sp 3 750001, '1,500,000 arcs'"})
    void aGraphPastALimitIsRefusedAtItsProblemLine(String problemLine, String limit) {
        assertThat(mistakes("{graph: a.gr, undirected: true, random: 1}", Map.of("a.gr", problemLine)))
                .singleElement()
                .asString()
                .contains(limit);
    }

    @Test
    void aBombIsRefusedUnreadAndSoIsAnEndlessRow() {
        byte[] member = Networks.gzip("\n".repeat(1 << 20));
        ByteArrayOutputStream tenGigabytes = new ByteArrayOutputStream();
        IntStream.range(0, 10_000).forEach(i -> tenGigabytes.writeBytes(member));

        assertThat(mistakes("{graph: a, random: 1}", Map.of("a", tenGigabytes.toByteArray())))
                .containsExactly("a: the graphs of a set may have at most 128 MB of text, unpacked, in all.");
        assertThat(mistakes("{graph: a, random: 1}", Map.of("a", "from,to\n1," + "2".repeat(1_100_000))))
                .containsExactly("a, line 2: this row is longer than a million characters.");
    }

    @Test
    void aVertexMayHaveOnlySoManyArcs() {
        String star = IntStream.rangeClosed(1, 10_001)
                .mapToObj(leaf -> leaf + ",hub")
                .collect(Collectors.joining("\n", "from,to\n", ""));

        assertThat(mistakes("{graph: a, random: 1}", Map.of("a", star)))
                .containsExactly("a: 10,001 arcs leave or enter the vertex \"hub\", and at most 10,000 may.");
    }
}
