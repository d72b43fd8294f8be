package lerpscope.diagnosis;

import java.util.Arrays;
import java.util.Objects;
import java.util.function.IntToDoubleFunction;
import lerpscope.measure.Analysis;
import lerpscope.measure.DrawnMotion;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.recording.Track;

/** Says what was seen where a measure fails and no known cause fits. */
final class Unexplained {
    private static final String NO_MATCH = " No known bug draws that.";

    private static final String SNAPPED =
            " On the worst of those it is drawn at its tick position, as when a teleport threshold is less than the step of a dash.";

    private Unexplained() {}

    static Sighting of(Analysis analysis, Measure measure, Figures figures) {
        Track track = analysis.track();
        IntToDoubleFunction size = switch (measure) {
            case STRIDE_CV -> analysis::strideError;
            case OFF_PATH -> analysis::distanceFromPath;
            case STANDING_JITTER, SLIDES -> track::stride;
        };
        Peak peak = Peak.of(analysis.failingSamples(measure).stream(), size);
        if (peak.count == 0) {
            peak.add(0, 0);
        }
        String frames = Words.count(peak.count, "frame");
        String seen = switch (measure) {
            case STRIDE_CV ->
                " has strides that vary by " + Words.percent(Objects.requireNonNullElse(figures.strideCv(), 0.0))
                        + ". On " + frames + " they are too long or too short, by up to " + Words.percent(peak.size)
                        + ".";
            case OFF_PATH ->
                " is drawn where the simulation never was on " + frames + ", by up to " + Words.units(peak.size) + ".";
            case STANDING_JITTER, SLIDES ->
                " moves on " + frames + " on which it should not, by up to " + Words.units(peak.size) + ".";
        };
        return peak.sighting(
                Cause.UNEXPLAINED,
                track,
                true,
                track.name() + seen + (measure == Measure.STRIDE_CV && isSnapped(analysis) ? SNAPPED : NO_MATCH));
    }

    private static boolean isSnapped(Analysis analysis) {
        Track track = analysis.track();
        int[] gross = analysis.failingSamples(Measure.STRIDE_CV).stream()
                .filter(sample -> Math.abs(analysis.strideRatio(sample) - 1) > 0.5)
                .toArray();
        long snapped = Arrays.stream(gross)
                .filter(sample ->
                        track.drawn().get(sample).samePlace(track.actor().simulated(sample)))
                .count();
        return snapped > 0.8 * gross.length;
    }

    /** With drawn positions alone, only even jumps between still frames have a name. */
    static Sighting ofDrawn(Track track, DrawnMotion.Block block, int firstFrame) {
        boolean jumps = block.stillShare() >= 0.1 && block.movingCv() < Figures.STRIDE_CV_LIMIT;
        String evidence = jumps
                ? track.name() + " stands still on " + Words.percent(block.stillShare())
                        + " of the frames on which it travels, and jumps evenly on the rest. A constant α looks the same without simulated positions."
                : track.name() + " has strides that vary by " + Words.percent(block.cv())
                        + " from frame to frame. Naming the cause takes ticks and simulated positions.";
        return new Sighting(
                jumps ? Cause.NO_INTERPOLATION : Cause.UNEXPLAINED,
                track.name(),
                firstFrame,
                track.actor().firstFrame() + block.firstSample(),
                block.cv(),
                true,
                evidence);
    }
}
