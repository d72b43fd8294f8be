package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.diagnosis.detector.Zigzag;
import lerpscope.settings.Setting;

/** The tick positions themselves zig-zag, visibly and for long, and a correct blend draws that faithfully. */
final class SimulationJitterDetector implements Detector {
    /** A ball that settles, or a blow's recoil, is over sooner than this many seconds. */
    private static final double PROOF_SECONDS = 1;

    /** A zig-zag over three ticks, or a random one, turns back on two ticks in three, and not always far. */
    private static final double LEAST_FRACTION_OF_TICKS = 0.4;

    /** A hop or a bounce swings fewer times a second than this, though at a low tick rate that is on most ticks. */
    private static final double FEWEST_SWINGS_A_SECOND = 13;

    /** A swing on every single tick is jitter from this many a second on. Below that the eye follows it as a path. */
    private static final double FEWEST_STEADY_SWINGS_A_SECOND = 8;

    /** An actor that covers this many times its zig-zag in a second travels, and gives the scale itself. */
    private static final double TRAVEL_RATIO = 20;

    /** A slow actor is seen at the scale of the faster ones around it, but bullets must not set that scale alone. */
    private static final double MOST_SCENE_RATIO = 3;

    @Override
    public Cause cause() {
        return Cause.SIMULATION_JITTER;
    }

    @Override
    public Symptom symptom() {
        return Symptom.ZIGZAG;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    /** The blend is right, so what the measures find is the zig-zag between ticks that no frame had. */
    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment().flatMap(alignment -> {
            TickPath path = alignment.path();
            int[] arrivals = window.window().where(path::arrivesOn);
            double size = Statistics.median(0, arrivals.length, index -> {
                double swing = Zigzag.on(alignment, path.pointOf(arrivals[index]));
                return swing > 0 ? swing : Double.NaN;
            });
            double visible = visibleSize(window, alignment, size);

            Optional<Extent> swings = window.extentOf(
                    Arrays.stream(arrivals)
                            .filter(sample -> alignment.segments().isSteady(sample)
                                    && Zigzag.on(alignment, path.pointOf(sample)) > visible)
                            .toArray(),
                    sample -> Zigzag.on(alignment, path.pointOf(sample)));
            double seconds = window.analysis().seconds(window.window().until() - 1)
                    - window.analysis().seconds(Math.max(0, window.window().from() - 1));
            return swings.filter(extent ->
                            isJitter(extent.count(), arrivals.length, seconds) && isDrawn(window, alignment, size))
                    .map(extent -> new Evidence(
                            extent,
                            Evidence.PROOF * 1.01 * seconds / PROOF_SECONDS,
                            true,
                            false,
                            (actor, all, values) -> "In the simulation itself " + actor + " zig-zags by up to "
                                    + actor.distance(all.size()) + ", on " + Words.count(all.count(), "tick")
                                    + ", and the picture follows that."));
        });
    }

    private static boolean isJitter(int swings, int ticks, double seconds) {
        return swings >= Math.max(2, LEAST_FRACTION_OF_TICKS * ticks)
                && swings >= (swings == ticks ? FEWEST_STEADY_SWINGS_A_SECOND : FEWEST_SWINGS_A_SECOND) * seconds;
    }

    /** A pixel where the file has them. Else a tenth of a tick's travel, or the standing limit where nothing travels. */
    private static double visibleSize(SuspectWindow window, PathAlignment alignment, double size) {
        SuspectTrack suspect = window.suspect();
        if (suspect.channel() == Channel.ROTATION) {
            return Tolerances.VISIBLE_DEGREES;
        }
        double pixelsAUnit = suspect.screen().mostPixelsAUnit(window.around(2));
        if (Double.isFinite(pixelsAUnit)) {
            return 1 / pixelsAUnit;
        }
        double own = suspect.travelSpeed();
        double speed = Statistics.clamp(
                suspect.scene().travelSpeed(),
                own,
                own > TRAVEL_RATIO * size ? MOST_SCENE_RATIO * own : Double.POSITIVE_INFINITY);
        return speed > TRAVEL_RATIO / 4 * size
                ? Tolerances.VISIBLE_STEP_FRACTION * speed / alignment.clock().rate()
                : Setting.STANDING_LIMIT.defaultValue();
    }

    /** A game that smooths its ticks before it draws them has nothing to show. */
    private static boolean isDrawn(SuspectWindow window, PathAlignment alignment, double size) {
        return Statistics.median(window.window().from(), window.window().until(), alignment::distanceFromPath)
                < size / 8;
    }
}
