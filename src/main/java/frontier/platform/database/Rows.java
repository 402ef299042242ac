package frontier.platform.database;

import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Table;
import org.jooq.TableField;
import org.jspecify.annotations.Nullable;

/** The two statements that the features write most often, each in one call. */
public final class Rows {
    private Rows() {}

    /** Sets one column of the rows that fit every condition, and says whether there were any. */
    public static <T> boolean set(DSLContext sql, TableField<?, T> column, @Nullable T value, Condition... which) {
        return sql.update(column.getTable()).set(column, value).where(which).execute() > 0;
    }

    /** Deletes the rows that fit every condition, and says whether there were any. */
    public static boolean delete(DSLContext sql, Table<?> table, Condition... which) {
        return sql.deleteFrom(table).where(which).execute() > 0;
    }
}
