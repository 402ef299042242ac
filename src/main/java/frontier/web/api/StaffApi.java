package frontier.web.api;

import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.web.api.StudentApi.ROOT;

import frontier.common.BadFileException;
import frontier.common.memory.HeapBudget;
import frontier.teaching.course.Member;
import frontier.teaching.publishing.Drafts;
import frontier.teaching.publishing.Publisher;
import frontier.teaching.publishing.Version;
import frontier.teaching.regrade.Regrade;
import frontier.teaching.regrade.RegradeImpact;
import frontier.teaching.regrade.Regrades;
import frontier.teaching.regrade.SetChange;
import frontier.web.course.ExportPages;
import frontier.web.grades.RegradePages;
import frontier.web.http.Access;
import frontier.web.http.AccessControl;
import frontier.web.http.Fields;
import frontier.web.http.PathResolver;
import frontier.web.sets.NewSetPages;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.ServiceUnavailableResponse;
import java.time.Duration;
import java.util.List;
import java.util.function.BiConsumer;
import org.jspecify.annotations.Nullable;

/** The requests of staff: sets, regrades and grades. */
public record StaffApi(
        Regrades regrades,
        Drafts drafts,
        Publisher publisher,
        ExportPages exportPages,
        RegradePages regradePages,
        PathResolver resolver) {
    private static final String REGRADE = ROOT + "/regrades/{regrade}";
    private static final Duration LONGEST_VERIFICATION = Duration.ofMinutes(30);
    private static final Duration POLL = Duration.ofMillis(100);

    /** {@code regrade} is null where the version is in force already. */
    record VersionReply(int version, @Nullable Long regrade, List<String> notes) {}

    record RegradeReply(
            long id,
            String status,
            @Nullable String startedBy,
            int total,
            int done,
            int parked,
            List<RegradeImpact.Change> changes,
            List<RegradeImpact.Shift> verdicts,
            List<String> warnings,
            @Nullable SetChange set) {}

    public void register(RoutesConfig routes) {
        routes.put(ROOT + PathResolver.ASSIGNMENT_PATH, this::putSet, Access.ADMINISTRATOR);
        routes.post(ROOT + PathResolver.ASSIGNMENT_PATH + "/regrades", this::startRegrade, Access.STAFF);
        routes.get(REGRADE, ctx -> regrade(ctx, PathResolver.number(ctx, "regrade")), Access.STAFF);
        RegradePages.steps(regrades)
                .forEach((name, step) -> routes.post(REGRADE + "/" + name, ctx -> take(ctx, step), Access.STAFF));
        routes.get(ROOT + PathResolver.COURSE_PATH + "/grades.csv", exportPages::grades, Access.STAFF);
    }

    private void putSet(Context ctx) throws InterruptedException {
        Member administrator = AccessControl.member(ctx);
        Version added;
        try (HeapBudget.Scope memory = HeapBudget.part()) {
            added = drafts.add(administrator, ctx.pathParam("assignment"), NewSetPages.uploadedSet(ctx));
        }
        Version version = verified(added);
        if (!version.isSound()) {
            drafts.discard(administrator, version);
            if (version.isUntried()) {
                throw new ServiceUnavailableResponse(
                        String.join("\n", version.findings().problems()));
            }
            throw new BadFileException(version.findings().problems());
        }
        Publisher.Published published = publisher.publish(administrator, version, Fields.text(ctx, "reason"), null);
        ctx.status(published.first() ? HttpStatus.CREATED : HttpStatus.OK)
                .json(new VersionReply(
                        version.ordinal(),
                        published.regrade(),
                        version.findings().notes()));
    }

    /** A worker on any machine may do the verifying, so this waits on the database. */
    private Version verified(Version added) throws InterruptedException {
        long end = System.nanoTime() + LONGEST_VERIFICATION.toNanos();
        Version version = added;
        while (version.isVerifying()) {
            if (System.nanoTime() - end > 0) {
                throw new ServiceUnavailableResponse(
                        "The set is still being verified. Publish it from its page once that is done.");
            }
            Thread.sleep(POLL.toMillis());
            version = drafts.get(added.id());
        }
        return version;
    }

    private void startRegrade(Context ctx) {
        // Every field is optional, so this would otherwise regrade the whole class.
        if (!ctx.isMultipartFormData() && ctx.body().matches("(?s)\\s*\\{\\s*\".*")) {
            throw new BadRequestResponse("Send the values as form fields, not as JSON.");
        }
        Regrades.Started started = regradePages.start(resolver.assignment(ctx), ctx);
        ctx.status(started.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .header("Location", ROOT + "/regrades/" + started.id());
        regrade(ctx, started.id());
    }

    private void take(Context ctx, BiConsumer<Member, Long> step) {
        long id = PathResolver.number(ctx, "regrade");
        step.accept(AccessControl.member(ctx), id);
        regrade(ctx, id);
    }

    private void regrade(Context ctx, long id) {
        Regrade regrade = regrades.get(id);
        RegradeImpact impact = regrades.impact(regrade);
        ctx.json(new RegradeReply(
                id,
                regrade.state().word(),
                regrade.startedBy() == null ? null : regrade.startedBy().login(),
                regrade.total(),
                regrade.done(),
                regrade.parked(),
                impact.changes(),
                impact.verdicts(),
                impact.warnings(),
                impact.set()));
    }
}
