package frontier.course;

import static frontier.database.schema.Tables.ASSIGNMENT;
import static frontier.database.schema.Tables.SET_VERSION;

import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.judge.References;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.problemset.SetReader;
import org.jooq.DSLContext;

/** Stored versions of sets, read once and then kept in memory with their reference results. Versions never change. */
public final class SetVersions {
    private static final int MOST_KEPT = 16;

    /** A version, ready for grading. */
    public record Loaded(ProblemSet set, References references) {}

    private final DSLContext sql;
    private final LoadingCache<Long, Loaded> cache;

    public SetVersions(Database database) {
        sql = database.sql();
        cache = Caffeine.newBuilder().maximumSize(MOST_KEPT).build(this::load);
    }

    public Loaded get(long versionId) {
        return cache.get(versionId);
    }

    private Loaded load(long versionId) {
        var row = sql.select(SET_VERSION.ARCHIVE, ASSIGNMENT.SECRET_SEED)
                .from(SET_VERSION)
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.ID.eq(SET_VERSION.ASSIGNMENT_ID))
                .where(SET_VERSION.ID.eq(versionId))
                .fetchSingle();
        SetFiles files = SetFiles.unzip("version " + versionId, StoredFiles.get(sql, row.value1()));
        return new Loaded(SetReader.read(files, row.value2()), new References());
    }
}
