package frontier.platform.database;

import java.sql.SQLException;
import org.jooq.BindingGetResultSetContext;
import org.jooq.BindingSQLContext;
import org.jooq.BindingSetStatementContext;
import org.jooq.Converter;
import org.jooq.Converters;
import org.jooq.impl.AbstractBinding;

/**
 * How every binary column is bound. jOOQ would pass each value to and from H2 as a large object, of which H2 keeps a
 * copy in its file until the connection is closed.
 */
public final class PlainBytes extends AbstractBinding<byte[], byte[]> {
    @Override
    public Converter<byte[], byte[]> converter() {
        return Converters.identity(byte[].class);
    }

    @Override
    protected void sqlBind(BindingSQLContext<byte[]> context) {
        context.render().sql("cast(" + context.variable() + " as bytea)");
    }

    @Override
    public void set(BindingSetStatementContext<byte[]> context) throws SQLException {
        context.statement().setBytes(context.index(), context.value());
    }

    @Override
    public void get(BindingGetResultSetContext<byte[]> context) throws SQLException {
        context.value(context.resultSet().getBytes(context.index()));
    }
}
