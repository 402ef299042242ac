package frontier.web.api;

import static frontier.platform.database.schema.Tables.REGRADE;
import static frontier.web.api.StudentApi.ROOT;

import frontier.app.Services;
import frontier.common.BadFileException;
import frontier.common.memory.HeapBudget;
import frontier.teaching.course.Member;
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
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import io.javalin.http.ServiceUnavailableResponse;
import java.time.Duration;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The requests of staff: sets, regrades and grades. */
public final class StaffApi {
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

    private final Services services;
    private final PathResolver resolver;

    public StaffApi(Services services, PathResolver resolver) {
        this.services = services;
        this.resolver = resolver;
    }

    public void register(RoutesConfig routes) {
        routes.put(ROOT + PathResolver.ASSIGNMENT_PATH, this::putSet, Access.ADMINISTRATOR);
        routes.post(ROOT + PathResolver.ASSIGNMENT_PATH + "/regrades", this::startRegrade, Access.STAFF);
        routes.get(REGRADE, ctx -> regrade(ctx, PathResolver.number(ctx, "regrade")), Access.STAFF);
        RegradePages.steps(services.regrades)
                .forEach((name, step) -> routes.post(
                        REGRADE + "/" + name,
                        ctx -> {
                            step.accept(AccessControl.member(ctx), PathResolver.number(ctx, "regrade"));
                            regrade(ctx, PathResolver.number(ctx, "regrade"));
                        },
                        Access.STAFF));
        routes.get(
                ROOT + PathResolver.COURSE_PATH + "/grades.csv",
                ctx -> ExportPages.grades(services, ctx),
                Access.STAFF);
    }

    private void putSet(Context ctx) throws InterruptedException {
        Member administrator = AccessControl.member(ctx);
        Version added;
        try (HeapBudget.Scope memory = HeapBudget.part()) {
            added = services.drafts.add(administrator, ctx.pathParam("assignment"), NewSetPages.uploadedSet(ctx));
        }
        Version version = verified(added);
        if (!version.isSound()) {
            services.drafts.discard(administrator, version);
            if (version.isUntried()) {
                throw new ServiceUnavailableResponse(
                        String.join("\n", version.findings().problems()));
            }
            throw new BadFileException(version.findings().problems());
        }
        Publisher.Published published =
                services.publisher.publish(administrator, version, Fields.text(ctx, "reason"), null);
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
            version = services.drafts.get(added.id());
        }
        return version;
    }

    private void startRegrade(Context ctx) {
        Regrades.Started started = RegradePages.start(services, resolver.assignment(ctx), ctx);
        ctx.status(started.isNew() ? HttpStatus.CREATED : HttpStatus.OK)
                .header("Location", ROOT + "/regrades/" + started.id());
        regrade(ctx, started.id());
    }

    private void regrade(Context ctx, long id) {
        Regrade regrade = services.regrades.get(id);
        RegradeImpact effects = services.regrades.effects(regrade);
        ctx.json(new RegradeReply(
                id,
                regrade.state().word(),
                regrade.startedBy() == null ? null : regrade.startedBy().login(),
                regrade.total(),
                regrade.done(),
                regrade.parked(),
                effects.changes(),
                effects.verdicts(),
                effects.warnings(),
                effects.set()));
    }
}
