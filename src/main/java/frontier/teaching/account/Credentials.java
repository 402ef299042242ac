package frontier.teaching.account;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.CREDENTIAL;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.apache.commons.codec.digest.DigestUtils;
import org.jooq.Condition;
import org.jooq.DSLContext;

/** Sessions, API tokens and password links. Only their hashes are stored, so a copy of the database signs no one in. */
public record Credentials(Database database, Clock clock) {
    /** Of a session, and of a password link. */
    public static final Duration LIFETIME = Duration.ofDays(14);

    private static final int MOST_TOKENS = 20;

    /** A secret works only as the kind that it was issued as. */
    public enum Kind {
        SESSION,
        API_TOKEN,
        PASSWORD_LINK
    }

    /** An API token as its holder sees it later. The id is the secret's hash. */
    public record Token(String id, String label, Instant createdAt) {}

    public String startSession(Account account) {
        Condition expired = CREDENTIAL.EXPIRES_AT.le(clock.instant());
        Rows.delete(database.sql(), CREDENTIAL, CREDENTIAL.ACCOUNT_ID.eq(account.id()), expired);
        return issue(database.sql(), account, Kind.SESSION, "");
    }

    public String issueToken(DSLContext transaction, Account account, String label) {
        if (transaction.fetchCount(CREDENTIAL, of(account, Kind.API_TOKEN)) >= MOST_TOKENS) {
            throw RefusedException.conflict("You have " + MOST_TOKENS + " tokens. Revoke one first.");
        }
        return issue(transaction, account, Kind.API_TOKEN, UserInput.line("The token's name", label));
    }

    /** Returns the path of a page that sets the account's password, once. Any earlier link lapses. */
    public String issuePasswordLink(DSLContext transaction, Account account) {
        Database.lock(transaction, ACCOUNT.ID, account.id());
        revokeAll(transaction, account, Kind.PASSWORD_LINK);
        return "/password/" + issue(transaction, account, Kind.PASSWORD_LINK, "");
    }

    /** For the command line, which may have a link for anyone. */
    public String issuePasswordLink(String login) {
        Account account = Accounts.row(database.sql(), login)
                .map(Accounts::account)
                .orElseThrow(() ->
                        RefusedException.invalid("No account has the login " + BadFileException.quote(login) + "."));
        return database.durably(transaction -> issuePasswordLink(transaction, account));
    }

    private String issue(DSLContext transaction, Account account, Kind kind, String label) {
        String secret = Secrets.token();
        Instant expiry = kind == Kind.API_TOKEN ? null : clock.instant().plus(LIFETIME);
        transaction
                .insertInto(CREDENTIAL)
                .set(CREDENTIAL.SECRET_HASH, DigestUtils.sha256Hex(secret))
                .set(CREDENTIAL.ACCOUNT_ID, account.id())
                .set(CREDENTIAL.KIND, kind.name())
                .set(CREDENTIAL.LABEL, label)
                .set(CREDENTIAL.CREATED_AT, clock.instant())
                .set(CREDENTIAL.EXPIRES_AT, expiry)
                .execute();
        return secret;
    }

    public Optional<Account> holder(Kind kind, String secret) {
        return database.sql()
                .select(ACCOUNT.fields())
                .from(CREDENTIAL.join(ACCOUNT).on(ACCOUNT.ID.eq(CREDENTIAL.ACCOUNT_ID)))
                .where(CREDENTIAL.SECRET_HASH.eq(DigestUtils.sha256Hex(secret)), CREDENTIAL.KIND.eq(kind.name()))
                .and(CREDENTIAL.EXPIRES_AT.isNull().or(CREDENTIAL.EXPIRES_AT.gt(clock.instant())))
                .fetchOptional(Accounts::account);
    }

    public List<Token> tokens(Account account) {
        return database.sql()
                .selectFrom(CREDENTIAL)
                .where(of(account, Kind.API_TOKEN))
                .orderBy(CREDENTIAL.CREATED_AT)
                .fetch(row -> new Token(row.getSecretHash(), row.getLabel(), row.getCreatedAt()));
    }

    public void revokeToken(Account account, String id) {
        database.durablyRun(transaction -> Rows.delete(
                transaction, CREDENTIAL, of(account, Kind.API_TOKEN), CREDENTIAL.SECRET_HASH.eq(UserInput.clean(id))));
    }

    public void endSession(String secret) {
        revoke(database.sql(), secret);
    }

    /** Says whether the secret was in use. */
    boolean revoke(DSLContext transaction, String secret) {
        return Rows.delete(transaction, CREDENTIAL, CREDENTIAL.SECRET_HASH.eq(DigestUtils.sha256Hex(secret)));
    }

    public void revokeAll(DSLContext transaction, Account account, Kind... kinds) {
        Rows.delete(transaction, CREDENTIAL, of(account, kinds));
    }

    private static Condition of(Account account, Kind... kinds) {
        List<String> names = Arrays.stream(kinds).map(Kind::name).toList();
        return CREDENTIAL.ACCOUNT_ID.eq(account.id()).and(CREDENTIAL.KIND.in(names));
    }
}
