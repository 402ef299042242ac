package frontier.platform.database;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Query;
import org.jooq.Table;
import org.jspecify.annotations.Nullable;

/** Runs one statement for many rows, some at a time. That is far quicker than writing it anew for each. Call {@link #flush} at the end. */
public final class Batch {
    public static final int ROWS_AT_ONCE = 500;

    private final DSLContext transaction;
    private final Query statement;
    private final int atOnce;
    private final List<@Nullable Object[]> waiting = new ArrayList<>();

    /** The values in the statement give only their types. */
    public Batch(DSLContext transaction, Query statement, int atOnce) {
        this.transaction = transaction;
        this.statement = statement;
        this.atOnce = atOnce;
    }

    public static Batch inserting(
            DSLContext transaction, Table<?> table, List<? extends Field<?>> columns, int atOnce) {
        return new Batch(
                transaction,
                transaction.insertInto(table, columns).values(Collections.nCopies(columns.size(), null)),
                atOnce);
    }

    public static Batch inserting(DSLContext transaction, Table<?> table, Field<?>... columns) {
        return inserting(transaction, table, List.of(columns), ROWS_AT_ONCE);
    }

    /** The values are in the statement's order. */
    public void add(@Nullable Object... values) {
        waiting.add(values);
        if (waiting.size() == atOnce) {
            flush();
        }
    }

    public void flush() {
        if (!waiting.isEmpty()) {
            transaction.batch(statement).bind(waiting.toArray(Object[][]::new)).execute();
            waiting.clear();
        }
    }
}
