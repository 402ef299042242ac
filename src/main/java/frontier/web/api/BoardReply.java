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
        List<Row> rows,
        @Nullable Row own) {
    @JsonInclude(JsonInclude.Include.NON_NULL)
    record Row(
            @Nullable Integer rank,
            String alias,
            long expansions,
            @Nullable Long steps,
            @Nullable Double cost,
            @Nullable Double costRatio,
            @Nullable Long submission,
            @Nullable String student) {
        static Row of(Leaderboard.Row row) {
            return new Row(
                    row.rank(),
                    row.alias(),
                    row.expansions(),
                    row.steps(),
                    row.cost(),
                    row.costRatio(),
                    row.submission(),
                    row.student());
        }
    }

    static BoardReply of(Leaderboard board, Paging paging) {
        Leaderboard.Row own = board.own();
        return new BoardReply(
                board.phase().name().toLowerCase(Locale.ROOT),
                Objects.toString(board.frozenAt(), null),
                paging.page(),
                paging.pages(),
                board.entrants(),
                board.waiting(),
                board.rows().stream().map(Row::of).toList(),
                own == null ? null : Row.of(own));
    }
}
