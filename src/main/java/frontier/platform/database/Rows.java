package frontier.platform.database;

import java.util.Collection;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.jooq.Table;
import org.jooq.TableField;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** The statements and conditions that the features write most often, each in one call. */
public final class Rows {
    private Rows() {}

    /** For a list that grows with a course. H2 looks a value up among constants, but goes through bound values one by one. */
    public static Condition among(Field<Long> column, Collection<Long> ids) {
        return column.in(ids.stream().map(DSL::inline).toList());
    }

    /** Sets one column of the rows that fit every condition, and says whether there were any. */
    public static <T> boolean set(DSLContext sql, TableField<?, T> column, @Nullable T value, Condition... which) {
        return sql.update(column.getTable()).set(column, value).where(which).execute() > 0;
    }

    /** Deletes the rows that fit every condition, and says whether there were any. */
    public static boolean delete(DSLContext sql, Table<?> table, Condition... which) {
        return sql.deleteFrom(table).where(which).execute() > 0;
    }
}
