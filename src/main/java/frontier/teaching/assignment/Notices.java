package frontier.teaching.assignment;

import static frontier.platform.database.schema.Tables.NOTICE;

import frontier.platform.database.Batch;
import frontier.platform.database.Rows;
import frontier.teaching.account.Account;
import java.time.Clock;
import java.time.Instant;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import org.jooq.DSLContext;

/** What students are told of changes to their grades. A notice shows until it is dismissed. */
public record Notices(DSLContext sql, Clock clock) {
    /** One message, about the assignment with that slug. */
    public record Notice(long id, String assignment, String body, Instant sentAt) {}

    public void send(DSLContext transaction, long accountId, Assignment assignment, String body) {
        send(transaction, assignment, List.of(Map.entry(accountId, body)));
    }

    /** Each entry is an account, and what it is told. */
    public void send(DSLContext transaction, Assignment assignment, Collection<Map.Entry<Long, String>> news) {
        Batch rows = Batch.inserting(
                transaction, NOTICE, NOTICE.ACCOUNT_ID, NOTICE.ASSIGNMENT_ID, NOTICE.BODY, NOTICE.SENT_AT);
        news.forEach(one -> rows.add(one.getKey(), assignment.id(), one.getValue(), clock.instant()));
        rows.flush();
    }

    /** Tells everyone whom a submission counts for. */
    public void sendToSharers(DSLContext transaction, long submissionId, Assignment assignment, String body) {
        Sharing.sharers(transaction, submissionId).forEach(account -> send(transaction, account, assignment, body));
    }

    /** Oldest first. */
    public List<Notice> unread(Account account, Assignment assignment) {
        return sql.selectFrom(NOTICE)
                .where(NOTICE.ACCOUNT_ID.eq(account.id()), NOTICE.ASSIGNMENT_ID.eq(assignment.id()))
                .and(NOTICE.DISMISSED.isFalse())
                .orderBy(NOTICE.ID)
                .fetch(row -> new Notice(row.getId(), assignment.slug(), row.getBody(), row.getSentAt()));
    }

    public void dismiss(Account account, long id) {
        Rows.set(sql, NOTICE.DISMISSED, true, NOTICE.ID.eq(id), NOTICE.ACCOUNT_ID.eq(account.id()));
    }
}
