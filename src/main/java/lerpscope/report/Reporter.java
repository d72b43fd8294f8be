package lerpscope.report;

/** The reporter's own words. Any may be empty. */
public record Reporter(String title, String build, String description) {
    public static final Reporter NOBODY = new Reporter("", "", "");
}
