package frontier.catalog.tasks.route.rules;

import frontier.engine.judge.trace.RouteMark;
import frontier.engine.judge.trace.Ruling;
import frontier.engine.problemset.Diagnosis;
import frontier.engine.problemset.Verdict;
import java.util.List;

/** Why a route is refused, with what to draw. */
public record Flaw(Verdict verdict, Diagnosis diagnosis, String message, List<RouteMark> marks) {
    static Flaw illegal(Diagnosis diagnosis, String message, RouteMark... marks) {
        return new Flaw(Verdict.WRONG_ANSWER, diagnosis, message, List.of(marks));
    }

    /** Of a route that can be walked. */
    static Flaw wasteful(Diagnosis diagnosis, String message, RouteMark... marks) {
        return new Flaw(Verdict.SUBOPTIMAL, diagnosis, message, List.of(marks));
    }

    Ruling ruling(double length) {
        return new Ruling(verdict, verdict == Verdict.SUBOPTIMAL ? length : null, message).diagnosed(diagnosis);
    }
}
