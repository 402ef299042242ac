package frontier.account;

import static frontier.database.schema.Tables.ACCOUNT;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import frontier.database.Database;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import org.jooq.DSLContext;

/** Makes accounts and checks their passwords. */
public final class Accounts {
    /** OWASP's first recommendation: 19 MiB, two passes, one lane. */
    private static final Argon2Function ARGON2ID = Argon2Function.getInstance(19_456, 2, 1, 32, Argon2.ID);

    private final DSLContext sql;
    private final Clock clock;

    /** Each check takes 19 MiB, so a whole lab signing in at once has to queue. */
    private final Semaphore checks = new Semaphore(2, true);

    /** Checked for an unknown login, so that it takes as long as a known one. */
    private final String decoyHash = hash(Secrets.password());

    public Accounts(Database database, Clock clock) {
        this.sql = database.sql();
        this.clock = clock;
    }

    public Account create(DSLContext transaction, String login, String displayName, String password) {
        long id = transaction
                .insertInto(ACCOUNT)
                .set(ACCOUNT.LOGIN, normal(login))
                .set(ACCOUNT.DISPLAY_NAME, displayName)
                .set(ACCOUNT.PASSWORD_HASH, hash(password))
                .set(ACCOUNT.CREATED_AT, clock.instant())
                .returningResult(ACCOUNT.ID)
                .fetchSingle()
                .value1();
        return new Account(id, normal(login), displayName);
    }

    public boolean isEmpty() {
        return !sql.fetchExists(ACCOUNT);
    }

    public Optional<Account> authenticate(String login, String password) {
        var row = sql.fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(normal(login)));
        String hash = row.map(account -> account.getPasswordHash()).orElse(decoyHash);
        checks.acquireUninterruptibly();
        try {
            boolean right = Password.check(password, hash).with(Argon2Function.getInstanceFromHash(hash));
            return right ? row.map(Accounts::account) : Optional.empty();
        } finally {
            checks.release();
        }
    }

    static Account account(org.jooq.Record row) {
        return new Account(row.get(ACCOUNT.ID), row.get(ACCOUNT.LOGIN), row.get(ACCOUNT.DISPLAY_NAME));
    }

    /** Phones capitalise the first letter, and add a space after a suggestion. */
    private static String normal(String login) {
        return login.strip().toLowerCase(Locale.ROOT);
    }

    private static String hash(String password) {
        return Password.hash(password).addRandomSalt(16).with(ARGON2ID).getResult();
    }
}
