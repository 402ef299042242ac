package frontier.assignment;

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
import java.util.Map;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jooq.Field;

/** The contents of stored versions of sets. They never change, so they are kept in memory once read. */
public final class SetVersions {
    private static final int MOST_KEPT = 16;
    private static final int MOST_KITS_KEPT = 4;
    private static final long MOST_IMAGE_BYTES_KEPT = 32 << 20;

    private final DSLContext sql;
    private final LoadingCache<Long, ProblemSet> sets;
    private final LoadingCache<Long, ReferenceTable> references;
    private final LoadingCache<Long, Map<String, byte[]>> images;
    private final Cache<Long, byte[]> kits =
            Caffeine.newBuilder().maximumSize(MOST_KITS_KEPT).build();

    public SetVersions(Database database) {
        sql = database.sql();
        sets = Caffeine.newBuilder().maximumSize(MOST_KEPT).build(this::readSet);
        references = Caffeine.newBuilder().maximumSize(MOST_KEPT).build(this::readReferences);
        images = Caffeine.newBuilder()
                .maximumWeight(MOST_IMAGE_BYTES_KEPT)
                .<Long, Map<String, byte[]>>weigher((id, files) ->
                        files.values().stream().mapToInt(file -> file.length).sum())
                .build(id -> Statement.images(set(id).statement(), files(id)));
    }

    public ProblemSet set(long versionId) {
        return sets.get(versionId);
    }

    /** These are computed once for a version, when first needed, and stored with it. */
    public ReferenceTable references(long versionId) {
        return references.get(versionId);
    }

    /** Stores results that have been computed already. */
    public void keepReferences(DSLContext transaction, long versionId, ReferenceTable table) {
        transaction
                .update(SET_VERSION)
                .set(SET_VERSION.REFERENCE_RESULTS, StoredJson.write(table.pinnedTo(set(versionId))))
                .where(SET_VERSION.ID.eq(versionId))
                .execute();
    }

    /** The starter kit of a version, as a zip with one folder of the given name. */
    public byte[] kit(String name, long versionId) {
        return requireNonNull(kits.get(versionId, id -> Kit.pack(name, files(id), set(id), references(id))));
    }

    /** A file of the set, if its statement shows it as an image. */
    public Optional<byte[]> image(long versionId, String path) {
        return Optional.ofNullable(images.get(versionId).get(path));
    }

    /** The whole set as a zip, solutions and hidden instances included. */
    public byte[] archive(long versionId) {
        return StoredFiles.get(sql, column(versionId, SET_VERSION.ARCHIVE));
    }

    public SetFiles files(long versionId) {
        return SetFiles.unzip("version " + versionId, archive(versionId));
    }

    /** Its number among its assignment's versions, from 1. */
    public int ordinal(long versionId) {
        return column(versionId, SET_VERSION.ORDINAL);
    }

    private <T> T column(long versionId, Field<T> column) {
        return sql.select(column)
                .from(SET_VERSION)
                .where(SET_VERSION.ID.eq(versionId))
                .fetchSingle()
                .value1();
    }

    private ProblemSet readSet(long versionId) {
        long seed = sql.fetchSingle(ASSIGNMENT, ASSIGNMENT.ID.eq(column(versionId, SET_VERSION.ASSIGNMENT_ID)))
                .getSecretSeed();
        return SetReader.read(files(versionId), seed);
    }

    private ReferenceTable readReferences(long versionId) {
        byte[] stored = column(versionId, SET_VERSION.REFERENCE_RESULTS);
        ProblemSet set = set(versionId);
        ReferenceTable table =
                stored == null ? new ReferenceSolver().table(set) : StoredJson.read(stored, ReferenceTable.class);
        if (table.fingerprints() == null) {
            keepReferences(sql, versionId, table);
        } else {
            table.requireFor(set);
        }
        return table;
    }
}
