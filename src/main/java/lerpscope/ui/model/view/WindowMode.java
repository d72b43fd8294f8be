package lerpscope.ui.model.view;

/** The three ways to look at what is open. */
public enum WindowMode {
    MEASURE,
    FEEL,
    SWEEP;

    /** Whether this view's user needs a fold of the left panel. */
    public boolean offers(String panel) {
        return switch (panel) {
            case "bugs" -> this == MEASURE;
            // Measure has these controls in sight, and a sweep sets them itself.
            case "rate" -> this == FEEL;
            default -> true;
        };
    }
}
