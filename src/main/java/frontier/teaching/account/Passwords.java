package frontier.teaching.account;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;

import com.password4j.Argon2Function;
import com.password4j.Password;
import com.password4j.types.Argon2;
import frontier.common.RefusedException;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Semaphore;
import java.util.function.Supplier;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Sets and checks passwords. */
public final class Passwords {
    public static final int LEAST_CHARS = 10;
    private static final int MOST_CHARS = 1000;

    /** OWASP's first recommendation: 19 MiB, two passes, one lane. */
    private static final Argon2Function ARGON2ID = Argon2Function.getInstance(19_456, 2, 1, 32, Argon2.ID);

    /** A password in its stored form. Making one is slow, so it is done before a transaction begins. */
    public record Hash(String encoded) {}

    private final Database database;
    private final Credentials credentials;

    /** Each hash takes 19 MiB, so a whole lab signing in at once has to queue. */
    private final Semaphore hashing = new Semaphore(2, true);

    /** Checked for an unknown login, so that it takes as long as a known one. */
    private final Hash decoy = hash(Secrets.password());

    public Passwords(Database database, Credentials credentials) {
        this.database = database;
        this.credentials = credentials;
    }

    public Hash hash(String password) {
        if (password.length() < LEAST_CHARS || password.length() > MOST_CHARS) {
            throw RefusedException.invalid("A password has " + LEAST_CHARS + " to " + MOST_CHARS + " characters.");
        }
        return inTurn(() -> new Hash(
                Password.hash(password).addRandomSalt(16).with(ARGON2ID).getResult()));
    }

    public void set(DSLContext transaction, Account account, Hash password) {
        Rows.set(transaction, ACCOUNT.PASSWORD_HASH, password.encoded(), ACCOUNT.ID.eq(account.id()));
    }

    public boolean isSet(Account account) {
        return database.sql().fetchExists(ACCOUNT, ACCOUNT.ID.eq(account.id()), ACCOUNT.PASSWORD_HASH.isNotNull());
    }

    /** The login that someone means by what they typed. A roster's address stands for it, if one account alone has that. */
    public String loginMeantBy(String typed) {
        String normal = Accounts.normal(typed);
        if (!normal.contains("@")) {
            return normal;
        }
        List<String> logins = database.sql()
                .select(ACCOUNT.LOGIN)
                .from(ACCOUNT)
                .where(ACCOUNT.LOGIN.eq(normal))
                .union(DSL.select(ACCOUNT.LOGIN)
                        .from(MEMBERSHIP.join(ACCOUNT).on(ACCOUNT.ID.eq(MEMBERSHIP.ACCOUNT_ID)))
                        .where(MEMBERSHIP.EMAIL.eq(normal)))
                .fetch(ACCOUNT.LOGIN);
        return logins.size() == 1 ? logins.get(0) : normal;
    }

    public Optional<Account> authenticate(String login, String password) {
        var row = Accounts.row(database.sql(), login);
        String hash = row.map(account -> account.getPasswordHash()).orElse(decoy.encoded());
        boolean right = inTurn(() -> Password.check(password, hash).with(Argon2Function.getInstanceFromHash(hash)));
        return right ? row.map(Accounts::account) : Optional.empty();
    }

    /** Changes a password, and ends all of the account's sessions. */
    public void change(Account account, String current, String next) {
        if (authenticate(account.login(), current).isEmpty()) {
            throw RefusedException.invalid("That is not your current password.");
        }
        Hash hash = hash(next);
        database.durablyRun(transaction -> {
            set(transaction, account, hash);
            credentials.revokeAll(transaction, account, Credentials.Kind.SESSION, Credentials.Kind.PASSWORD_LINK);
        });
    }

    /** Uses up a link. Someone else may have had the account, so its sessions and tokens end too. */
    public Account setByLink(String secret, String password) {
        Account account = linkHolder(secret);
        Hash hash = hash(password);
        database.durablyRun(transaction -> {
            if (!credentials.revoke(transaction, secret)) {
                throw spent();
            }
            set(transaction, account, hash);
            credentials.revokeAll(transaction, account, Credentials.Kind.values());
        });
        return account;
    }

    public Account linkHolder(String secret) {
        return credentials.holder(Credentials.Kind.PASSWORD_LINK, secret).orElseThrow(Passwords::spent);
    }

    private static RefusedException spent() {
        return RefusedException.notAllowed(
                "This link has been used, or has expired. Ask your instructor for a new one.");
    }

    private <T> T inTurn(Supplier<T> work) {
        hashing.acquireUninterruptibly();
        try {
            return work.get();
        } finally {
            hashing.release();
        }
    }
}
