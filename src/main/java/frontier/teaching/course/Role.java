package frontier.teaching.course;

/** What someone is in one course. */
public enum Role {
    STUDENT("Student"),
    TA("TA"),
    ADMINISTRATOR("Administrator");

    private final String title;

    Role(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
