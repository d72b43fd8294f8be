package lerpscope.paint.chart;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.Stream;
import lerpscope.paint.world.Orientation;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** How far an actor moves on the screen on each frame: in pixels where any side has them, and else in units. */
final class ScreenSteps {
    private static final int PROBES = 2000;

    /** Over fewer pixels than this, rounding decides the scale. */
    private static final double FEWEST_PIXELS = 20;

    private final Orientation orientation;
    private final boolean inPixels;
    private final boolean estimates;
    private final double pixelsPerUnit;

    ScreenSteps(List<ChartedActor> chartedActors, Orientation orientation) {
        this.orientation = orientation;
        Optional<ChartedActor> withPixels =
                chartedActors.stream().filter(ScreenSteps::hasPixels).findFirst();
        inPixels = withPixels.isPresent();
        estimates = inPixels && !chartedActors.stream().allMatch(ScreenSteps::hasPixels);
        pixelsPerUnit = withPixels.map(this::scaleOf).orElse(1.0);
    }

    static boolean hasPixels(ChartedActor charted) {
        return charted.track().onScreen().pixels() != null;
    }

    boolean inPixels() {
        return inPixels;
    }

    String unit() {
        return estimates ? "px, one side estimated" : inPixels ? "px" : "units";
    }

    /** A side without pixels of its own is put on the other's scale, since the two share an axis. */
    IntToDoubleFunction of(ChartedActor charted) {
        Points pixels = charted.track().onScreen().pixels();
        return sample -> {
            if (charted.track().onScreen().hidden().get(sample)) {
                return Double.NaN;
            }
            if (pixels != null) {
                return pixels.stepTo(sample);
            }
            double step = sample == 0
                    ? 0
                    : fromCamera(charted.recording(), charted.track(), sample)
                            .distanceTo(fromCamera(charted.recording(), charted.track(), sample - 1));
            return step == 0 ? 0 : step * pixelsPerUnit;
        };
    }

    /** A followed actor keeps its place on screen and shows no scale, so the others are asked next. NaN if none tells. */
    private double scaleOf(ChartedActor charted) {
        Recording recording = charted.recording();
        return Stream.concat(Stream.of(charted.track()), recording.tracks().stream())
                .mapToDouble(track -> {
                    Points pixels = track.onScreen().pixels();
                    double covered = pixels == null ? 0 : spread(track, pixels::get);
                    return covered < FEWEST_PIXELS
                            ? Double.NaN
                            : covered / spread(track, sample -> fromCamera(recording, track, sample));
                })
                .filter(Double::isFinite)
                .findFirst()
                .orElse(Double.NaN);
    }

    private static double spread(Track track, IntFunction<Vec> position) {
        int first = track.onScreen().hidden().nextClearBit(0);
        int samples = track.samples();
        double spread = 0;
        for (int sample = first; sample < samples; sample += 1 + samples / PROBES) {
            if (!track.onScreen().hidden().get(sample)) {
                spread = Math.max(spread, position.apply(sample).distanceTo(position.apply(first)));
            }
        }
        return spread;
    }

    /** Along the camera's own axes, so that its turning counts too. */
    private Vec fromCamera(Recording recording, Track track, int sample) {
        int frame = track.actor().firstFrame() + sample;
        Points positions = recording.camera();
        Rotations rotations = recording.cameraRotations();
        Vec offset = track.drawn().get(sample).minus(positions == null ? Vec.ZERO : positions.get(frame));
        if (rotations == null) {
            return offset;
        }
        Rotation turn = orientation.rotation(rotations, frame);
        return new Rotation(-turn.x(), -turn.y(), -turn.z(), turn.w()).rotate(offset);
    }
}
