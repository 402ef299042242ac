package frontier.teaching.account.oidc;

import static frontier.platform.database.schema.Tables.ACCOUNT;
import static frontier.platform.database.schema.Tables.MEMBERSHIP;

import frontier.common.RefusedException;
import frontier.common.UserInput;
import frontier.platform.database.Database;
import frontier.teaching.account.Account;
import frontier.teaching.account.Accounts;
import frontier.teaching.account.Credentials;
import java.util.List;
import java.util.Optional;
import org.apache.commons.lang3.StringUtils;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Finds the account of someone whom the university has vouched for. It makes none. */
public record RosterMatch(Database database, Accounts accounts, Credentials credentials) {
    public Account accountOf(String claim, boolean isEmail) {
        String name = Accounts.normal(claim);
        return database.durably(transaction -> {
            Account account = accounts.find(transaction, name)
                    .or(() -> isEmail ? byRosterEmail(transaction, name) : Optional.empty())
                    .orElseThrow(() -> RefusedException.notAllowed(
                            "The university knows you as " + StringUtils.abbreviate(name, UserInput.MOST_LINE_CHARS)
                                    + ", which is on no roster here. Ask your instructor to add you."));
            // Anyone with a join code could have taken this login, so whoever did loses it to its owner.
            if (transaction
                            .update(ACCOUNT)
                            .set(ACCOUNT.SELF_REGISTERED, false)
                            .setNull(ACCOUNT.PASSWORD_HASH)
                            .where(ACCOUNT.ID.eq(account.id()), ACCOUNT.SELF_REGISTERED.isTrue())
                            .execute()
                    > 0) {
                credentials.revokeAll(transaction, account, Credentials.Kind.values());
            }
            return account;
        });
    }

    /** Every roster that has the account must agree, or one course's administrator could give it their own address. */
    private static Optional<Account> byRosterEmail(DSLContext sql, String email) {
        var own = DSL.selectOne()
                .from(MEMBERSHIP)
                .where(MEMBERSHIP.ACCOUNT_ID.eq(ACCOUNT.ID), MEMBERSHIP.EMAIL.ne(email));
        List<Account> found = sql.selectFrom(ACCOUNT)
                .where(ACCOUNT.ID.in(
                        DSL.select(MEMBERSHIP.ACCOUNT_ID).from(MEMBERSHIP).where(MEMBERSHIP.EMAIL.eq(email))))
                .and(ACCOUNT.SITE_ADMINISTRATOR.isFalse())
                .andNotExists(own)
                .fetch(Accounts::account);
        return found.size() == 1 && !email.isEmpty() ? Optional.of(found.get(0)) : Optional.empty();
    }
}
