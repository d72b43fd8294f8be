package lerpscope.settings;

/** What a player sees of a bug. */
public enum BugGroup {
    MOVING("Stutters while moving"),
    AT_REST("Shakes at rest"),
    ON_SCREEN("Shakes against the camera"),
    STREAKS("Streaks or spins");

    private final String title;

    BugGroup(String title) {
        this.title = title;
    }

    public String title() {
        return title;
    }
}
