package frontier.teaching.publishing.quick;

import com.fasterxml.jackson.databind.DeserializationFeature;
import com.fasterxml.jackson.databind.ObjectMapper;
import frontier.engine.problemset.SetFiles;
import java.io.IOException;
import java.security.MessageDigest;
import java.util.HexFormat;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import org.apache.commons.codec.digest.DigestUtils;
import org.apache.commons.io.function.Uncheck;

/**
 * The form as it was sent, which is kept in the set that it made, so that it can be opened again.
 *
 * @param files the names of those that were chosen, which the set has unchanged
 * @param notes what the form did that its author could not have known
 * @param seal a hash of all else. Once the set has been edited, the form would undo that, so it no longer counts.
 */
public record SavedForm(Choices choices, List<String> files, List<String> notes, String seal) {
    private static final String FILE = "form.json";
    private static final ObjectMapper JSON =
            new ObjectMapper().enable(DeserializationFeature.FAIL_ON_MISSING_CREATOR_PROPERTIES);

    static void addTo(SortedMap<String, byte[]> set, Choices choices, List<String> files, List<String> notes) {
        SavedForm form = new SavedForm(choices, files, notes, seal(set, choices, files, notes));
        set.put(FILE, Uncheck.get(() -> JSON.writerWithDefaultPrettyPrinter().writeValueAsBytes(form)));
    }

    /** Nothing unless the form made the set just as it is. */
    public static Optional<SavedForm> of(SetFiles set) {
        byte[] json = set.byPath().get(FILE);
        try {
            return Optional.ofNullable(json == null ? null : JSON.readValue(json, SavedForm.class))
                    .filter(form -> seal(set.byPath(), form.choices, form.files, form.notes)
                            .equals(form.seal));
        } catch (IOException someOtherFile) {
            return Optional.empty();
        }
    }

    public NavigableMap<String, byte[]> chosenFiles(SetFiles set) {
        NavigableMap<String, byte[]> chosen = new TreeMap<>(set.byPath());
        chosen.keySet().retainAll(files);
        return chosen;
    }

    private static String seal(SortedMap<String, byte[]> set, Choices choices, List<String> files, List<String> notes) {
        MessageDigest digest = DigestUtils.getSha256Digest();
        DigestUtils.updateDigest(digest, choices + " " + files + " " + notes);
        set.forEach((path, content) -> {
            if (!path.equals(FILE)) {
                DigestUtils.updateDigest(digest, path).update(content);
            }
        });
        return HexFormat.of().formatHex(digest.digest());
    }
}
