package frontier.web.view;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;

/** Where a page is in a list. A link is empty where there is no such page. */
public record Paging(int page, int pages, int total, String previous, String next) {
    public static Paging of(int page, int size, int total, Map<String, List<String>> query) {
        int pages = Math.max(1, (total + size - 1) / size);
        String rest = query.entrySet().stream()
                .filter(field ->
                        !field.getKey().equals("page") && !field.getValue().isEmpty())
                .map(field -> "&" + URLEncoder.encode(field.getKey(), UTF_8) + "="
                        + URLEncoder.encode(field.getValue().get(0), UTF_8))
                .collect(Collectors.joining());
        String previous = page > 1 ? "?page=" + Math.min(page - 1, pages) + rest : "";
        return new Paging(page, pages, total, previous, page < pages ? "?page=" + (page + 1) + rest : "");
    }

    public static <T> List<T> slice(List<T> all, int page, int size) {
        return all.stream().skip((page - 1L) * size).limit(size).toList();
    }
}
