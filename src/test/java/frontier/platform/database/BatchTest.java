package frontier.platform.database;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.stream.IntStream;
import org.jooq.CloseableDSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.impl.DSL;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BatchTest {
    private static final Table<?> THING = DSL.table("thing");
    private static final Field<Integer> ID = DSL.field("id", Integer.class);
    private static final Field<String> NOTE = DSL.field("note", String.class);

    @ParameterizedTest
    @ValueSource(ints = {0, 1, 3, 4, 6})
    void everyRowIsWrittenOnceWithItsOwnNulls(int count) {
        try (CloseableDSLContext sql = DSL.using("jdbc:h2:mem:")) {
            sql.execute("create table thing (id integer, note text)");
            Batch rows = Batch.inserting(sql, THING, List.of(ID, NOTE), 3);
            IntStream.range(0, count).forEach(id -> rows.add(id, id == 0 ? "first" : null));
            rows.flush();

            assertThat(sql.select(ID).from(THING).fetch(ID))
                    .isEqualTo(IntStream.range(0, count).boxed().toList());
            assertThat(sql.fetchCount(THING, NOTE.isNotNull())).isEqualTo(Math.min(count, 1));
        }
    }
}
