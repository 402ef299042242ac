package frontier.account;

import static frontier.database.schema.Tables.ACCOUNT;
import static frontier.database.schema.Tables.CREDENTIAL;

import frontier.database.Database;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Browser sessions and API tokens. Only their hashes are stored, so a copy of the database signs no one in. */
public final class Credentials {
    public static final Duration SESSION_LIFETIME = Duration.ofDays(14);

    /** A secret works only as the kind that it was issued as. */
    public enum Kind {
        SESSION,
        API_TOKEN
    }

    private final DSLContext sql;
    private final Clock clock;

    public Credentials(Database database, Clock clock) {
        this.sql = database.sql();
        this.clock = clock;
    }

    public String startSession(Account account) {
        sql.deleteFrom(CREDENTIAL)
                .where(CREDENTIAL.ACCOUNT_ID.eq(account.id()), CREDENTIAL.EXPIRES_AT.le(clock.instant()))
                .execute();
        return issue(sql, account, Kind.SESSION, clock.instant().plus(SESSION_LIFETIME));
    }

    public String issueToken(DSLContext transaction, Account account) {
        return issue(transaction, account, Kind.API_TOKEN, null);
    }

    private String issue(DSLContext transaction, Account account, Kind kind, @Nullable Instant expiry) {
        String secret = Secrets.token();
        transaction
                .insertInto(CREDENTIAL)
                .set(CREDENTIAL.SECRET_HASH, DigestUtils.sha256Hex(secret))
                .set(CREDENTIAL.ACCOUNT_ID, account.id())
                .set(CREDENTIAL.KIND, kind.name())
                .set(CREDENTIAL.CREATED_AT, clock.instant())
                .set(CREDENTIAL.EXPIRES_AT, expiry)
                .execute();
        return secret;
    }

    public Optional<Account> holder(Kind kind, String secret) {
        return sql.select(ACCOUNT.ID, ACCOUNT.LOGIN, ACCOUNT.DISPLAY_NAME)
                .from(CREDENTIAL)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(CREDENTIAL.ACCOUNT_ID))
                .where(CREDENTIAL.SECRET_HASH.eq(DigestUtils.sha256Hex(secret)), CREDENTIAL.KIND.eq(kind.name()))
                .and(CREDENTIAL.EXPIRES_AT.isNull().or(CREDENTIAL.EXPIRES_AT.gt(clock.instant())))
                .fetchOptional(Accounts::account);
    }

    public void revoke(String secret) {
        sql.deleteFrom(CREDENTIAL)
                .where(CREDENTIAL.SECRET_HASH.eq(DigestUtils.sha256Hex(secret)))
                .execute();
    }
}
