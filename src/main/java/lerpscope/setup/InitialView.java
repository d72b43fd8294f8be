package lerpscope.setup;

import java.util.List;

/**
 * What the window shows when it opens a set-up.
 *
 * @param actor the one to select, or empty
 * @param panel the side panel to unfold, or empty
 * @param rangeSeconds the start and end of the selected range, or empty
 * @param unitsAcross how wide a view of the selected actor to start with; 0 fits the whole world
 * @param chartSeconds how much time the charts show; 0 for about a second
 * @param inFeel whether it opens in the Feel view
 * @param closeUp whether Measure shows the selected actor close up
 */
public record InitialView(
        String actor,
        String panel,
        double playheadSeconds,
        List<Double> rangeSeconds,
        double unitsAcross,
        double chartSeconds,
        boolean inFeel,
        boolean closeUp) {
    public static final InitialView NONE = new InitialView("", "", 0, List.of(), 0, 0, false, false);
    public static final List<String> PANELS =
            List.of("hitstop", "teleport", "floors", "camera", "rate", "pacing", "bugs", "world");
}
