package lerpscope.paint.chart;

import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import lerpscope.paint.world.Orientation;
import lerpscope.recording.Points;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;

/** How far an actor moves on the screen on each frame: in pixels where any side has them, and else in units. */
final class ScreenSteps {
    private static final int PROBES = 2000;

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
            double step = sample == 0 ? 0 : fromCamera(charted, sample).distanceTo(fromCamera(charted, sample - 1));
            return step == 0 ? 0 : step * pixelsPerUnit;
        };
    }

    /** NaN where the actor never moves against the camera, and so shows no scale. */
    private double scaleOf(ChartedActor charted) {
        Points pixels = charted.track().onScreen().pixels();
        double units = spread(charted, sample -> fromCamera(charted, sample));
        return pixels != null && units > 0 ? spread(charted, pixels::get) / units : Double.NaN;
    }

    private static double spread(ChartedActor charted, IntFunction<Vec> position) {
        int first = charted.track().onScreen().hidden().nextClearBit(0);
        int samples = charted.track().samples();
        double spread = 0;
        for (int sample = first; sample < samples; sample += 1 + samples / PROBES) {
            if (!charted.track().onScreen().hidden().get(sample)) {
                spread = Math.max(spread, position.apply(sample).distanceTo(position.apply(first)));
            }
        }
        return spread;
    }

    /** Along the camera's own axes, so that its turning counts too. */
    private Vec fromCamera(ChartedActor charted, int sample) {
        int frame = charted.track().actor().firstFrame() + sample;
        Points positions = charted.recording().camera();
        Rotations rotations = charted.recording().cameraRotations();
        Vec offset = charted.track().drawn().get(sample).minus(positions == null ? Vec.ZERO : positions.get(frame));
        if (rotations == null) {
            return offset;
        }
        Rotation turn = orientation.rotation(rotations, frame);
        return new Rotation(-turn.x(), -turn.y(), -turn.z(), turn.w()).rotate(offset);
    }
}
