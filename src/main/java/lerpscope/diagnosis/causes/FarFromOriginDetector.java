package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Visibility;
import lerpscope.recording.Track;

/** The actor is so far out that 32-bit floats are coarse beside a stride. */
final class FarFromOriginDetector implements Detector {
    /** Rounding varies strides by 0.41 of a unit, so it passes the CV limit where a stride is under this many units. */
    private static final double SHORTEST_FINE_STRIDE_UNITS = 4;

    /** Within this many units of the origin a float's last bit is too small to see, in pixels or in metres. */
    private static final double NEAREST = 1000;

    /** The actor must cover this many units in a window, or it is only creeping. */
    private static final int FEWEST_UNITS = 8;

    @Override
    public Cause cause() {
        return Cause.FAR_FROM_ORIGIN;
    }

    @Override
    public Symptom symptom() {
        return Symptom.COARSE_FLOATS;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.values());
    }

    /** Each of these is what rounding to a coarse grid looks like, in the picture or in the simulation. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(
                Cause.COARSE_CLOCK,
                Cause.TWO_WRITERS,
                Cause.SIMULATION_JITTER,
                Cause.PIXEL_SNAPPING,
                Cause.SNAPPED_DASH,
                Cause.NO_INTERPOLATION);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        Track track = analysis.track();
        double distance = track.drawn().get(window.window().from()).largestCoordinate();
        double unit = Math.ulp((float) distance);
        double fps = analysis.timeline().fps();
        double travelled = window.window().samples().mapToDouble(track::stride).sum();
        // An actor that slows to a halt has strides of a few units anywhere, so its usual pace is the standard too.
        if (travelled < FEWEST_UNITS * unit
                || travelled / window.window().length() > SHORTEST_FINE_STRIDE_UNITS * unit
                || distance < NEAREST
                || window.suspect().travelSpeed() / fps * Tolerances.VISIBLE_STEP_FRACTION > unit
                || Visibility.isUnderAPixel(window, unit)) {
            return Optional.empty();
        }
        int[] jolts = Indexes.where(
                Math.max(2, window.window().from()),
                Math.min(track.samples() - 1, window.window().until()),
                sample -> track.movement(sample).distanceTo(track.movement(sample - 1)) > unit / 2);
        return window.extentOf(jolts, sample -> unit)
                .filter(extent -> extent.count() >= Tolerances.FEWEST_SAMPLES)
                .map(extent -> Evidence.seen(
                        extent,
                        true,
                        (actor, all, values) -> actor + " is " + Words.units(distance)
                                + " from the origin, where a 32-bit float moves in steps of " + Words.units(all.size())
                                + ". That is coarse beside its stride."));
    }
}
