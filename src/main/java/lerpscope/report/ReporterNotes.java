package lerpscope.report;

/** The reporter's own words. Any may be empty. */
public record ReporterNotes(String title, String build, String description) {
    public static final ReporterNotes NOBODY = new ReporterNotes("", "", "");
}
