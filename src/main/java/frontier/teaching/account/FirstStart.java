package frontier.teaching.account;

import frontier.common.RefusedException;
import frontier.platform.database.Database;
import java.util.Optional;

/** The link that makes the first administrator. It lasts until there is an account, or the server stops. */
public final class FirstStart {
    private final String secret = Secrets.token();
    private final Database database;
    private final Accounts accounts;
    private final Passwords passwords;

    public FirstStart(Database database, Accounts accounts, Passwords passwords) {
        this.database = database;
        this.accounts = accounts;
        this.passwords = passwords;
    }

    public Optional<String> path() {
        return accounts.isEmpty() ? Optional.of("/setup/" + secret) : Optional.empty();
    }

    public void require(String sent) {
        if (!Secrets.same(secret, sent) || !accounts.isEmpty()) {
            throw RefusedException.notAllowed("This link has been used, or is from an earlier start of the server.");
        }
    }

    public synchronized Account createAdministrator(String sent, String login, String name, String password) {
        require(sent);
        Passwords.Hash hash = passwords.hash(password);
        return database.durably(transaction -> {
            Account account = accounts.create(transaction, login, name);
            passwords.set(transaction, account, hash);
            accounts.makeSiteAdministrator(transaction, account);
            return account;
        });
    }
}
