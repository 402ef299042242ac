package frontier.web.view;

import frontier.engine.problemset.Verdict;
import java.util.Locale;
import org.apache.commons.lang3.StringUtils;
import org.jspecify.annotations.Nullable;

/** A verdict in words, with a sign so that colour is never the only signal. {@code tone} is a CSS class. */
public record Badge(String code, String sign, String label, String tone) {
    /** Null stands for a task that one of two versions does not have. */
    public static Badge of(@Nullable Verdict verdict) {
        if (verdict == null) {
            return new Badge("", "–", "No such task", "idle");
        }
        String label =
                StringUtils.capitalize(verdict.name().toLowerCase(Locale.ROOT).replace('_', ' '));
        return switch (verdict) {
            case ACCEPTED -> new Badge(verdict.name(), "✓", label, "good");
            case TOO_MANY_EXPANSIONS, TOO_MANY_STEPS -> new Badge(verdict.name(), "!", label, "partial");
            case NOT_SUBMITTED, NOT_RUN -> new Badge(verdict.name(), "–", label, "idle");
            default -> new Badge(verdict.name(), "✗", label, "bad");
        };
    }
}
