package frontier.teaching.publishing;

import static java.nio.charset.StandardCharsets.UTF_8;

import frontier.common.Decimals;
import frontier.common.RefusedException;
import frontier.engine.problemset.SetFiles;
import frontier.teaching.assignment.SetVersions;
import frontier.teaching.assignment.Statement;
import frontier.teaching.course.Member;
import frontier.teaching.publishing.quick.SavedForm;
import java.util.ArrayList;
import java.util.List;
import java.util.TreeMap;

/** Makes a version from a sound one and a statement that was typed in the browser. */
public record StatementEdits(SetVersions versions, Drafts drafts) {
    /** However they are encoded, so many fit in a form. */
    public static final int MOST_CHARACTERS = 100_000;

    /** The statement as it would show among a version's files. */
    public Statement preview(Version base, String typed) {
        return render(markdown(typed), versions.files(base.id()));
    }

    /** The new version has the tasks of its base, so it takes that one's references and needs no verifying. */
    public Version save(Member administrator, Version base, String typed) {
        String markdown = markdown(typed);
        if (markdown.equals(tidy(versions.set(base.id()).statement()))) {
            throw RefusedException.invalid("The statement is as it was, so there is nothing to save.");
        }
        SetFiles before = versions.files(base.id());
        SetFiles files = new SetFiles(new TreeMap<>(before.byPath()));
        files.byPath().put(SetFiles.STATEMENT, markdown.getBytes(UTF_8));
        List<String> notes =
                new ArrayList<>(SavedForm.of(before).map(SavedForm::notes).orElse(List.of()));
        notes.addAll(base.findings().notes());
        notes.removeIf(note -> note.startsWith(SetFiles.STATEMENT + ":"));
        render(markdown, files).notes().stream().distinct().forEach(notes::add);
        // This stores the base's references, if that has not been done yet.
        versions.references(base.id());
        return drafts.addWithTasksOf(base, administrator, files, new Version.Findings(List.of(), notes));
    }

    private static String markdown(String typed) {
        String markdown = tidy(typed);
        if (markdown.length() > MOST_CHARACTERS + 1) {
            throw RefusedException.invalid("A statement that is edited here may have at most "
                    + Decimals.count(MOST_CHARACTERS) + " characters. Upload a longer one in the set's zip.");
        }
        return markdown;
    }

    /** Browsers send each line's end as two characters. */
    private static String tidy(String text) {
        return text.replaceAll("\r\n?", "\n").stripTrailing() + "\n";
    }

    private static Statement render(String markdown, SetFiles files) {
        try {
            return Statement.of(markdown, files);
        } catch (StackOverflowError e) {
            throw RefusedException.invalid("Something in this statement is nested too deeply to be shown.");
        }
    }
}
