package frontier.web.api;

import com.fasterxml.jackson.annotation.JsonInclude;
import frontier.teaching.leaderboard.Leaderboard;
import frontier.web.view.Paging;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** A page of a leaderboard. What does not apply is left out. */
@JsonInclude(JsonInclude.Include.NON_NULL)
record BoardReply(
        String standings,
        @Nullable String frozenAt,
        int page,
        int pages,
        int entrants,
        int waiting,
        List<Leaderboard.Row> rows,
        Leaderboard.@Nullable Row own) {
    static BoardReply of(Leaderboard board, Paging paging) {
        return new BoardReply(
                board.phase().name().toLowerCase(Locale.ROOT),
                Objects.toString(board.frozenAt(), null),
                paging.page(),
                paging.pages(),
                board.entrants(),
                board.waiting(),
                board.rows(),
                board.own());
    }
}
