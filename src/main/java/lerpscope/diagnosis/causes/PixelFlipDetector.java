package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.ScreenMotion;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.Subject;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Track;

/** Sprite and camera are rounded apart, so the sprite flips to and fro by a pixel on screen while both move steadily. */
final class PixelFlipDetector implements Detector {
    /** Correct rounding turns back about once a second, as a damped camera catches up. A window with this many flickers. */
    private static final int FEWEST_FLIPS = 4;

    /** One window may hold the tail of a deliberate shake, and two in a row do not. */
    private static final double SUPPORT_A_WINDOW = 0.6 * Evidence.PROOF;

    /** A move that is undone within this many seconds is seen as a flicker. */
    private static final double FLICKER_SECONDS = 0.2;

    /** Where only one of the two is rounded, the offset creeps one way and falls back. This fraction of a pixel counts. */
    private static final double CREEP = 0.2;

    /** On the screen itself nothing under a pixel counts. */
    private static final double WHOLE_PIXEL = 0.99;

    @Override
    public Cause cause() {
        return Cause.PIXEL_SNAPPING;
    }

    @Override
    public Symptom symptom() {
        return Symptom.ON_PIXEL_GRID;
    }

    @Override
    public List<Requirement> needs() {
        return List.of();
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STANDING_JITTER);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        if (window.isUneven() || !showsWhatThePlayerSaw(window)) {
            return Optional.empty();
        }
        return IntStream.range(0, 2)
                .mapToObj(axis -> window.extentOf(flipsOn(window, axis), sample -> 1))
                .flatMap(Optional::stream)
                .findFirst()
                .map(flips -> new Evidence(flips, SUPPORT_A_WINDOW, true, false, PixelFlipDetector::describe));
    }

    private static String describe(Subject actor, Extent flips, MetricValues values) {
        return actor + " flips to and fro by a pixel on screen, " + Words.count(flips.count(), "time")
                + ", while it and the camera both move steadily. The two are rounded apart.";
    }

    /** A log that is rounded throughout flips in the same way, whatever the game drew. */
    private static boolean showsWhatThePlayerSaw(SuspectWindow window) {
        Quantization quantization = window.analysis().quantization();
        ScreenMotion screen = window.suspect().screen();
        return (screen.hasPixels() && isAnythingRounded(window))
                || (screen.isKnown() && quantization.grid() == Quantization.Grid.SNAPPED)
                || window.camera().snapsApartFrom(quantization);
    }

    /** A file may give pixels with fractions, for a game that rounds nothing. */
    private static boolean isAnythingRounded(SuspectWindow window) {
        ScreenMotion screen = window.suspect().screen();
        return window.analysis().quantization().isOnPixels()
                || window.camera()
                        .analysis()
                        .filter(camera -> camera.quantization().isOnPixels())
                        .isPresent()
                || window.window()
                        .samples()
                        .mapToObj(screen.positions()::get)
                        .allMatch(pixel -> pixel.x() % 1 == 0 && pixel.y() % 1 == 0);
    }

    /** None where they are too few or too large, or where the actor or the camera shakes by itself. */
    private static int[] flipsOn(SuspectWindow window, int axis) {
        TrackAnalysis analysis = window.analysis();
        ScreenMotion screen = window.suspect().screen();
        double unit = analysis.quantization().grid() == Quantization.Grid.SNAPPED
                ? analysis.quantization().positionUnit()
                : 1;
        IntToDoubleFunction onScreen =
                sample -> screen.positions().movementTo(sample).along(axis);
        int[] flips = reversals(window, onScreen, screen.hasPixels() ? WHOLE_PIXEL : CREEP * unit);
        if (flips.length < FEWEST_FLIPS
                || shakes(window, sample -> analysis.track().movement(sample).along(axis))
                || shakes(
                        window,
                        sample -> window.camera()
                                .strideOn(analysis.frameOf(sample))
                                .along(axis))) {
            return new int[0];
        }
        double[] sizes = Arrays.stream(flips)
                .mapToDouble(onScreen)
                .map(Math::abs)
                .sorted()
                .toArray();
        double pixel = screen.hasPixels() ? screenPixelsToOwn(window, flips[0], sizes[0]) : unit;
        return sizes[3 * sizes.length / 4] <= Tolerances.ONE_PIXEL * pixel ? flips : new int[0];
    }

    /** A zoomed sprite flips by one of its own pixels, which is several of the screen's. It is 0 where rounding is not to blame. */
    private static double screenPixelsToOwn(SuspectWindow window, int sample, double smallestFlip) {
        TrackAnalysis analysis = window.analysis();
        Track track = analysis.track();
        Quantization quantization = analysis.quantization();
        ScreenMotion screen = window.suspect().screen();
        Shake unrounded = Shake.of(
                screen.fromCamera(), track, window.window(), analysis.timeline(), quantization.positionUnit(), false);
        if (window.camera().analysis().isPresent()
                && unrounded.size() <= Tolerances.VISIBLE_STEP_FRACTION * track.stride(sample)) {
            double zoom = screen.mostPixelsAUnit(window.around(8))
                    * (quantization.isOnPixels() ? quantization.positionUnit() : 1);
            return Double.isFinite(zoom) ? Statistics.clamp(zoom, smallestFlip, 2 * smallestFlip) : smallestFlip;
        }
        boolean cameraJitters = window.camera().isUnevenAround(track, analysis.frameOf(sample))
                && !quantization.isOnPixels()
                && !window.camera().snapsApartFrom(quantization);
        return cameraJitters ? 0 : smallestFlip;
    }

    private static boolean shakes(SuspectWindow window, IntToDoubleFunction move) {
        return reversals(window, move, 0).length >= FEWEST_FLIPS / 2;
    }

    /** The samples on which a move is longer than some length, and against the last such move a moment ago. */
    private static int[] reversals(SuspectWindow window, IntToDoubleFunction moveOn, double shortest) {
        IntStream.Builder found = IntStream.builder();
        BitSet hidden = window.analysis().track().onScreen().hidden();
        double lastMove = 0;
        double lastSeconds = 0;
        for (int sample = Math.max(1, window.window().from());
                sample < window.window().until();
                sample++) {
            double move = moveOn.applyAsDouble(sample);
            if (Math.abs(move) > shortest) {
                double seconds = window.analysis().seconds(sample);
                if (move * lastMove < 0 && seconds - lastSeconds <= FLICKER_SECONDS && !hidden.get(sample)) {
                    found.add(sample);
                }
                lastMove = move;
                lastSeconds = seconds;
            }
        }
        return found.build().toArray();
    }
}
