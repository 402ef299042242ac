package frontier.course;

import static frontier.database.schema.Tables.ASSIGNMENT;
import static frontier.database.schema.Tables.SET_VERSION;
import static java.util.Objects.requireNonNull;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import com.github.benmanes.caffeine.cache.LoadingCache;
import frontier.database.Database;
import frontier.database.StoredFiles;
import frontier.database.StoredJson;
import frontier.judge.ReferenceTable;
import frontier.kit.Kit;
import frontier.problemset.ProblemSet;
import frontier.problemset.SetFiles;
import frontier.problemset.SetReader;
import frontier.verify.ReferenceSolver;
import org.jooq.DSLContext;

/** Stored versions of sets, and their reference results. Versions never change, so both are kept in memory once read. */
public final class SetVersions {
    private static final int MOST_KEPT = 16;
    private static final int MOST_KITS_KEPT = 4;

    private final DSLContext sql;
    private final LoadingCache<Long, ProblemSet> sets;
    private final LoadingCache<Long, ReferenceTable> references;
    private final Cache<Long, byte[]> kits =
            Caffeine.newBuilder().maximumSize(MOST_KITS_KEPT).build();

    public SetVersions(Database database) {
        sql = database.sql();
        sets = Caffeine.newBuilder().maximumSize(MOST_KEPT).build(this::readSet);
        references = Caffeine.newBuilder().maximumSize(MOST_KEPT).build(this::readReferences);
    }

    public ProblemSet set(long versionId) {
        return sets.get(versionId);
    }

    /** These are computed once for a version, when first needed, and stored with it. */
    public ReferenceTable references(long versionId) {
        return references.get(versionId);
    }

    /** The starter kit of the version in force, as a zip. */
    public byte[] kit(Assignment assignment) {
        return requireNonNull(kits.get(
                assignment.versionId(), id -> Kit.pack(assignment.slug(), files(id), set(id), references(id))));
    }

    private SetFiles files(long versionId) {
        String archive =
                sql.fetchSingle(SET_VERSION, SET_VERSION.ID.eq(versionId)).getArchive();
        return SetFiles.unzip("version " + versionId, StoredFiles.get(sql, archive));
    }

    private ProblemSet readSet(long versionId) {
        long seed = sql.select(ASSIGNMENT.SECRET_SEED)
                .from(SET_VERSION)
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.ID.eq(SET_VERSION.ASSIGNMENT_ID))
                .where(SET_VERSION.ID.eq(versionId))
                .fetchSingle()
                .value1();
        return SetReader.read(files(versionId), seed);
    }

    private ReferenceTable readReferences(long versionId) {
        String stored =
                sql.fetchSingle(SET_VERSION, SET_VERSION.ID.eq(versionId)).getReferenceResults();
        if (stored != null) {
            return StoredJson.read(stored, ReferenceTable.class);
        }
        ReferenceTable table = new ReferenceSolver().table(set(versionId));
        sql.update(SET_VERSION)
                .set(SET_VERSION.REFERENCE_RESULTS, StoredJson.write(table))
                .where(SET_VERSION.ID.eq(versionId))
                .execute();
        return table;
    }
}
