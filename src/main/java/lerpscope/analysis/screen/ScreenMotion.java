package lerpscope.analysis.screen;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.metrics.Shake;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** Where one actor is on the screen: at the pixels that the file gives, or else at its offset from the camera. */
public final class ScreenMotion {
    private final Track track;
    private final Recording recording;
    private final Quantization quantization;

    /** By the first sample of the window. The measure and the evidence both ask for each. */
    private final Map<Integer, Shake> shakes = new HashMap<>();

    private @Nullable Points fromCamera;

    public ScreenMotion(Track track, Recording recording, Quantization quantization) {
        this.track = track;
        this.recording = recording;
        this.quantization = quantization;
    }

    public boolean hasPixels() {
        return track.onScreen().pixels() != null;
    }

    /** Whether the file says anything of the screen. */
    public boolean isKnown() {
        return hasPixels() || recording.camera() != null;
    }

    public Points positions() {
        Points pixels = track.onScreen().pixels();
        return pixels == null ? fromCamera() : pixels;
    }

    /** In the game's units. Without a camera, they are the drawn positions. */
    public Points fromCamera() {
        if (fromCamera == null) {
            Points camera = recording.camera();
            fromCamera = camera == null
                    ? track.drawn()
                    : track.drawn().minus(camera, track.actor().firstFrame());
        }
        return fromCamera;
    }

    /** Of one of the windows that the track is split into. */
    public Shake shakeIn(Window window) {
        Shake shake = shakes.get(window.from());
        if (shake == null) {
            shake = measureShake(window);
            shakes.put(window.from(), shake);
        }
        return shake;
    }

    private Shake measureShake(Window window) {
        boolean unitsArePixels = quantization.grid() == Quantization.Grid.SNAPPED && quantization.positionUnit() == 1;

        double floor =
                hasPixels() || unitsArePixels ? 1 : Shake.smallestJolt(track, window, quantization.positionUnit());
        return Shake.of(positions(), track, window, recording.timeline(), floor, hasPixels() || unitsArePixels);
    }

    /** That of the worst window; empty where the screen is unknown. */
    public Optional<Shake> worstShake(List<Window> windows) {
        return isKnown() ? windows.stream().map(this::shakeIn).max(Shake.BY_SIZE) : Optional.empty();
    }

    /**
     * The most pixels that one unit can cover around a window; infinite where the file does not tell. Without a camera
     * an actor that keeps its pixel may be far away or followed, so its pixels must be seen to keep pace with it.
     */
    public double mostPixelsAUnit(Window window) {
        Points pixels = track.onScreen().pixels();
        if (pixels == null) {
            return Double.POSITIVE_INFINITY;
        }
        // An angle does not say which way a camera turns, or about which axis.
        Rotations turns = recording.cameraRotations();
        if (turns != null && turns.holdsAngles() && turnsIn(turns, window)) {
            return Double.POSITIVE_INFINITY;
        }
        double onScreen = spread(pixels::get, window);
        if (recording.camera() == null && !keepsPace(pixels, window)) {
            return Double.POSITIVE_INFINITY;
        }
        return (onScreen + 1) / spread(sample -> inCameraSpace(track.drawn().get(sample), sample), window);
    }

    /** A camera that circles an actor keeps it on one pixel, however its offset in the world changes. */
    public Vec inCameraSpace(Vec position, int sample) {
        int frame = track.actor().firstFrame() + sample;
        Points camera = recording.camera();
        Rotations turns = recording.cameraRotations();
        Vec offset = camera == null ? position : position.minus(camera.get(frame));
        return turns == null ? offset : turns.get(frame).inverse().rotate(offset);
    }

    public boolean cameraTurnsIn3d(Window window) {
        Rotations turns = recording.cameraRotations();
        return recording.camera() != null && turns != null && !turns.holdsAngles() && turnsIn(turns, window);
    }

    private boolean turnsIn(Rotations turns, Window window) {
        int firstFrame = track.actor().firstFrame();
        return window.any(sample -> turns.get(firstFrame + window.from())
                        .turnTo(turns.get(firstFrame + sample))
                        .length()
                > Tolerances.VISIBLE_CAMERA_DEGREES);
    }

    /** Whether a window's halves cover pixels in the same proportion as they cover ground, to within rounding. */
    private boolean keepsPace(Points pixels, Window window) {
        int middle = window.middle();
        Window first = new Window(window.from(), middle);
        double scale = spread(pixels::get, window) / spread(track.drawn()::get, window);
        return spread(pixels::get, window) >= Tolerances.FEWEST_SAMPLES
                && Stream.of(first, new Window(middle, window.until()))
                        .allMatch(half -> Math.abs(spread(pixels::get, half) - scale * spread(track.drawn()::get, half))
                                <= 1 + 2 * Tolerances.STRIDE_CV_LIMIT * spread(pixels::get, half));
    }

    private static double spread(IntFunction<Vec> position, Window window) {
        Vec start = position.apply(window.from());
        return window.largest(sample -> position.apply(sample).distanceTo(start));
    }
}
