package lerpscope.diagnosis.comparison;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;

/** One measure of some actors in A and in B, as users read it. A dash stands where it was not measured. */
public record MeasureChange(String title, String before, String after) {
    private static final String NOT_MEASURED = "–";

    /** Every measure that either side has. */
    public static List<MeasureChange> all(MetricValues before, MetricValues after) {
        return Stream.concat(
                        Stream.of(Measure.values()).map(measure -> of(measure, before, after)),
                        Stream.of(ofTurns(before, after), ofShake(before, after)))
                .filter(change -> !(change.before.equals(NOT_MEASURED) && change.after.equals(NOT_MEASURED)))
                .toList();
    }

    /** Those that are over their limit on the side that shows a fault, and the screen shake for a fault that shows as that. */
    static List<MeasureChange> telling(Cause cause, MetricValues shown, MetricValues before, MetricValues after) {
        List<MeasureChange> changes = Stream.of(Measure.values())
                .filter(measure -> measure.fails(shown))
                .map(measure -> of(measure, before, after))
                .collect(Collectors.toCollection(ArrayList::new));
        if (turnsUnevenly(shown)) {
            changes.add(ofTurns(before, after));
        }
        if ((changes.isEmpty() || cause.showsOnlyOnScreen()) && shakes(shown)) {
            changes.add(0, ofShake(before, after));
        }
        return List.copyOf(changes);
    }

    static boolean turnsUnevenly(MetricValues values) {
        Double cv = values.turnCv();
        return cv != null && cv > Tolerances.STRIDE_CV_LIMIT;
    }

    private static boolean shakes(MetricValues values) {
        Shake shake = values.screenShake();
        return shake != null && shake.size() > 0;
    }

    private static MeasureChange of(Measure measure, MetricValues before, MetricValues after) {
        return new MeasureChange(measure.title(), measure.text(before), measure.text(after));
    }

    private static MeasureChange ofTurns(MetricValues before, MetricValues after) {
        return new MeasureChange("Turn CV", before.turnCvText(), after.turnCvText());
    }

    private static MeasureChange ofShake(MetricValues before, MetricValues after) {
        return new MeasureChange("Jolt on screen", before.screenShakeText(), after.screenShakeText());
    }

    /** Such as "Stride CV 1.18 → 0.01", or "Slides 3 in B" where only one side has it. */
    public String text() {
        if (before.equals(NOT_MEASURED)) {
            return title + " " + after + " in B";
        }
        return title + " " + before + (after.equals(NOT_MEASURED) ? " in A" : " → " + after);
    }
}
