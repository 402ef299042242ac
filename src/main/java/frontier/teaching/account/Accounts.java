package frontier.teaching.account;

import static frontier.platform.database.schema.Tables.ACCOUNT;

import frontier.common.BadFileException;
import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.platform.database.Rows;
import frontier.platform.database.schema.tables.records.AccountRecord;
import java.time.Clock;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jooq.exception.IntegrityConstraintViolationException;

/** Makes and finds accounts. */
public record Accounts(Database database, Clock clock) {

    /** Makes an account with a generated alias and no password. */
    public Account create(DSLContext transaction, String login, String displayName) {
        String valid = validLogin(login);
        if (find(transaction, valid).isPresent()) {
            throw RefusedException.conflict("The login " + valid + " is taken. If it is yours, sign in first.");
        }
        String alias = Stream.generate(Aliases::generate)
                .filter(next -> !transaction.fetchExists(ACCOUNT, ACCOUNT.ALIAS_KEY.eq(Aliases.key(next))))
                .findFirst()
                .orElseThrow();
        return transaction
                .insertInto(ACCOUNT)
                .set(ACCOUNT.LOGIN, valid)
                .set(ACCOUNT.DISPLAY_NAME, UserInput.line("The name", displayName))
                .set(ACCOUNT.ALIAS, alias)
                .set(ACCOUNT.ALIAS_KEY, Aliases.key(alias))
                .set(ACCOUNT.CREATED_AT, clock.instant())
                .returning()
                .fetchSingle()
                .map(Accounts::account);
    }

    public void makeSiteAdministrator(DSLContext transaction, Account account) {
        Rows.set(transaction, ACCOUNT.SITE_ADMINISTRATOR, true, ACCOUNT.ID.eq(account.id()));
    }

    /** Notes that no one has vouched for the account's login. */
    public void markSelfRegistered(DSLContext transaction, Account account) {
        Rows.set(transaction, ACCOUNT.SELF_REGISTERED, true, ACCOUNT.ID.eq(account.id()));
    }

    public boolean isEmpty() {
        return !database.sql().fetchExists(ACCOUNT);
    }

    public Optional<Account> find(DSLContext sql, String login) {
        return row(sql, login).map(Accounts::account);
    }

    static Optional<AccountRecord> row(DSLContext sql, String login) {
        return sql.fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(normal(login)));
    }

    /** Sets the alias that was typed or, if none was, a new generated one. */
    public void setAlias(Account account, String typed) {
        String alias = typed.isBlank() ? Aliases.generate() : Aliases.valid(typed);
        try {
            database.durably(transaction -> transaction
                    .update(ACCOUNT)
                    .set(ACCOUNT.ALIAS, alias)
                    .set(ACCOUNT.ALIAS_KEY, Aliases.key(alias))
                    .where(ACCOUNT.ID.eq(account.id()))
                    .execute());
        } catch (IntegrityConstraintViolationException taken) {
            throw RefusedException.conflict("Someone else has the alias " + alias + ". Choose another.");
        }
    }

    /** The account in a row that has its table's columns. */
    public static Account account(org.jooq.Record row) {
        return new Account(
                row.get(ACCOUNT.ID),
                row.get(ACCOUNT.LOGIN),
                row.get(ACCOUNT.DISPLAY_NAME),
                row.get(ACCOUNT.ALIAS),
                row.get(ACCOUNT.SITE_ADMINISTRATOR));
    }

    /** Phones capitalise the first letter, and add a space after a suggestion. */
    public static String normal(String login) {
        return UserInput.clean(login).toLowerCase(Locale.ROOT);
    }

    public static String validLogin(String login) {
        String normal = normal(login);
        if (!normal.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_.@+'-]{0,199}")) {
            throw RefusedException.invalid(BadFileException.quote(normal)
                    + " cannot be a login, which is one word of letters, digits and _ . @ + ' -");
        }
        return normal;
    }
}
