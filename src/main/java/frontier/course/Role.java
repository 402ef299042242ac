package frontier.course;

/** What someone is in one course. */
public enum Role {
    STUDENT,
    TA,
    ADMINISTRATOR;

    public boolean isStaff() {
        return this != STUDENT;
    }
}
