package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.ScreenMotion;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Points;
import lerpscope.recording.Track;

/** Rounding makes a sprite flip to and fro by a pixel: against a camera that is rounded apart from it, or while it stands. */
final class PixelSnappingDetector implements Detector {
    /** Correct rounding turns back about once a second, as a damped camera catches up. A window with this many flickers. */
    private static final int FEWEST_FLIPS = 4;

    /** A move that is undone within this many seconds is seen as a flicker. */
    private static final double FLICKER_SECONDS = 0.2;

    /** A standing sprite has no reason to move at all, so each twitch counts, and three are proof. */
    private static final double SUPPORT_A_TWITCH = Evidence.PROOF / 2.9;

    /** A move of under this fraction of a pixel is no part of a flip. */
    private static final double CREEP = 0.2;

    /** A move of up to this many pixels is one pixel, allowing for a zoom that is no whole number. */
    private static final double ONE_PIXEL = 1.5;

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
        return flipsAgainstCamera(window)
                .or(() -> window.alignment().flatMap(alignment -> twitches(window, alignment)));
    }

    private static Optional<Evidence> flipsAgainstCamera(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        ScreenMotion screen = window.suspect().screen();
        Points camera = window.suspect().scene().recording().camera();
        Quantization quantization = analysis.quantization();
        // A log that is rounded throughout flips in the same way, whatever the player saw.
        boolean spriteSnaps = camera != null && quantization.grid() == Quantization.Grid.SNAPPED;
        if (window.isUneven()
                || !(screen.hasPixels() || spriteSnaps || window.camera().snapsApartFrom(quantization))) {
            return Optional.empty();
        }
        double least = spriteSnaps && !screen.hasPixels() ? quantization.positionUnit() : 1;
        for (int axis = 0; axis < 2; axis++) {
            int along = axis;
            IntToDoubleFunction onScreen = sample -> screen.at(sample).along(along);
            // Where only one of the two is rounded, the offset creeps one way and falls back by most of a pixel.
            int[] flips = reversals(window, onScreen, screen.hasPixels() ? 0.99 : CREEP * least);
            if (flips.length >= FEWEST_FLIPS
                    && isOnePixelEach(window, onScreen, flips, least)
                    && reversals(
                                            window,
                                            sample -> analysis.track()
                                                    .drawn()
                                                    .get(sample)
                                                    .along(along),
                                            0)
                                    .length
                            < FEWEST_FLIPS / 2
                    && (camera == null
                            || reversals(
                                                    window,
                                                    frame -> camera.get(analysis.frameOf(frame))
                                                            .along(along),
                                                    0)
                                            .length
                                    < FEWEST_FLIPS / 2)) {
                return window.extentOf(Arrays.stream(flips), sample -> 1)
                        .map(extent -> new Evidence(
                                extent,
                                Evidence.PROOF * 0.6,
                                true,
                                false,
                                (actor, all, values) -> actor
                                        + " flips to and fro by a pixel on screen, " + Words.count(all.count(), "time")
                                        + ", while it and the camera both move steadily. The two are rounded apart."));
            }
        }
        return Optional.empty();
    }

    /** A zoomed sprite flips by one of its own pixels, which is several of the screen's, but always by the same number. */
    private static boolean isOnePixelEach(
            SuspectWindow window, IntToDoubleFunction onScreen, int[] flips, double least) {
        IntToDoubleFunction size =
                sample -> Math.abs(onScreen.applyAsDouble(sample) - onScreen.applyAsDouble(sample - 1));
        ScreenMotion screen = window.suspect().screen();
        Quantization quantization = window.analysis().quantization();
        double pixel = least;
        if (screen.hasPixels()) {
            double scale = screen.mostPixelsAUnit(window.around(8));
            double ownPixel = quantization.isOnPixels() ? quantization.positionUnit() : 1;
            double smallest = Arrays.stream(flips).mapToDouble(size).min().orElseThrow();
            boolean smoothInWorld = window.suspect().scene().recording().camera() != null
                    && Shake.of(
                                            screen::fromCamera,
                                            window.analysis().track(),
                                            window.window(),
                                            window.analysis().timeline(),
                                            quantization.positionUnit(),
                                            false)
                                    .size()
                            <= Tolerances.VISIBLE_STEP_FRACTION
                                    * window.analysis().track().stride(flips[0]);
            if (!smoothInWorld
                    && window.camera()
                            .isUnevenAround(
                                    window.analysis().track(), window.analysis().frameOf(flips[0]))
                    && !quantization.isOnPixels()
                    && !window.camera().snapsApartFrom(quantization)) {
                return false;
            }
            pixel = Math.max(
                    smallest,
                    Double.isFinite(scale) && smoothInWorld ? Math.min(scale * ownPixel, 2 * smallest) : smallest);
        }
        double most = ONE_PIXEL * pixel;
        return Arrays.stream(flips)
                        .filter(sample -> size.applyAsDouble(sample) <= most)
                        .count()
                > 0.75 * flips.length;
    }

    /** The samples on which a coordinate moves by at least so much, against its last move a moment ago. */
    private static int[] reversals(SuspectWindow window, IntToDoubleFunction coordinate, double least) {
        IntStream.Builder found = IntStream.builder();
        BitSet hidden = window.analysis().track().onScreen().hidden();
        double lastMove = 0;
        double lastSeconds = 0;
        for (int sample = Math.max(1, window.window().from());
                sample < window.window().until();
                sample++) {
            double move = coordinate.applyAsDouble(sample) - coordinate.applyAsDouble(sample - 1);
            if (Math.abs(move) > least) {
                if (move * lastMove < 0
                        && window.analysis().seconds(sample) - lastSeconds <= FLICKER_SECONDS
                        && !hidden.get(sample)) {
                    found.add(sample);
                }
                lastMove = move;
                lastSeconds = window.analysis().seconds(sample);
            }
        }
        return found.build().toArray();
    }

    private static Optional<Evidence> twitches(SuspectWindow window, PathAlignment alignment) {
        // An actor that creeps by a whole number or less on a tick is not in pixels, but in a coarse log.
        TickPath path = alignment.path();
        boolean creeps = path.usualStep() <= ONE_PIXEL && path.lastMove(path.size() - 1) > 0;
        Quantization quantization = alignment.quantization();
        if (quantization.grid() != Quantization.Grid.SNAPPED && (creeps || !quantization.isOnPixels())) {
            return Optional.empty();
        }
        IntStream twitches = window.window()
                .samples()
                .filter(sample -> IntStream.range(0, 2).anyMatch(axis -> twitchesOn(alignment, sample, axis)));
        return window.extentOf(twitches, sample -> 1)
                .map(
                        extent -> new Evidence(
                                extent,
                                SUPPORT_A_TWITCH * extent.count(),
                                true,
                                false,
                                (actor, all, values) -> actor
                                        + " twitches by a pixel, " + Words.count(all.count(), "time")
                                        + ", where its simulated position does not change. A blend of equal ends can fall just short, and is then truncated."));
    }

    /** One pixel down from where it stood, on an axis along which the simulation has not moved it for half a second. */
    private static boolean twitchesOn(PathAlignment alignment, int sample, int axis) {
        Track track = alignment.track();
        TickPath path = alignment.path();
        double unit = alignment.quantization().positionUnit();
        double move = track.movement(sample).along(axis);
        int newest = path.pointOf(sample);
        double place = path.point(newest).along(axis);
        double drawn = track.drawn().get(sample).along(axis);
        if (Math.abs(Math.abs(move) - unit) > unit / 10
                || Math.abs(drawn - place) <= Math.abs(drawn - move - place)
                || Math.abs(drawn - place) > ONE_PIXEL * unit) {
            return false;
        }
        int step = newest;
        while (step > 0
                && newest - step < alignment.clock().rate()
                && path.velocity(step).along(axis) == 0) {
            step--;
        }
        // A stale segment replays the last step, which looks the same where that was a pixel long.
        double lastStep = Math.abs(path.velocity(step).along(axis));
        return newest - step > Math.ceil(alignment.usualLagTicks(sample))
                && (lastStep == 0 || lastStep > ONE_PIXEL * unit);
    }
}
