package lerpscope.replay;

import java.util.Arrays;
import java.util.stream.IntStream;
import lerpscope.recording.Points;

/** Moves a camera along with its redrawn target. Its damping, its limits and its shake stay the game's own. */
final class CameraFollow {
    /** A camera that keeps its offset to within this fraction of its travel is locked to its target. */
    private static final double LOCKED = 0.01;

    /** An offset that comes back to within this fraction of its swing belongs to a camera that meant to cut too. */
    private static final double COMES_BACK = 0.25;

    private CameraFollow() {}

    static boolean isLocked(Points camera, FollowedPath target) {
        double slip = 0;
        double travel = 0;
        for (int frame = 1; frame < camera.size(); frame++) {
            if (!target.aroundCuts().get(frame)) {
                travel += camera.stepTo(frame);
                slip += camera.get(frame)
                        .minus(camera.get(frame - 1))
                        .distanceTo(
                                target.drawn().get(frame).minus(target.drawn().get(frame - 1)));
            }
        }
        return travel > 0 && slip < LOCKED * travel;
    }

    /** Corrects the camera by as much of its target's correction as it copies of its target's motion. */
    static Points corrected(Points camera, FollowedPath target, double[] seconds) {
        boolean locked = isLocked(camera, target);
        CameraFollowFit[] onTime = fits(camera, target, 0, seconds);
        CameraFollowFit[] late = fits(camera, target, 1, seconds);
        int lateFrames = !locked && 2 * unexplained(late) < unexplained(onTime) ? 1 : 0;
        Points corrections = Axes.points(
                camera.size(), frame -> target.correction().between(Math.max(0, frame - lateFrames), frame));
        return Axes.joined(axis -> {
            double[] fractions = (lateFrames == 0 ? onTime : late)[axis].fractions();
            double[] values = Axes.along(corrections, axis);
            if (!locked) {
                Arrays.setAll(values, frame -> fractions[frame] * values[frame]);
                // A damped camera has next to nothing of a slide, which is as long as the whole jump.
                target.eachCut((before, after) -> straighten(values, before, after, seconds));
            }
            Arrays.setAll(values, frame -> values[frame] + camera.get(frame).along(axis));
            return values;
        });
    }

    private static CameraFollowFit[] fits(Points camera, FollowedPath target, int lateFrames, double[] seconds) {
        return IntStream.range(0, Axes.COUNT)
                .mapToObj(axis -> new CameraFollowFit(
                        Axes.along(camera, axis), Axes.along(target.drawn(), axis), lateFrames, target, seconds))
                .toArray(CameraFollowFit[]::new);
    }

    private static double unexplained(CameraFollowFit[] fits) {
        return Arrays.stream(fits).mapToDouble(CameraFollowFit::unexplained).sum();
    }

    /** Cuts with the target wherever the camera caught up with it within a tick. A slower glide is left as it is. */
    static Points cutting(Points camera, FollowedPath target, double[] seconds) {
        return Axes.joined(axis -> {
            double[] values = Axes.along(camera, axis);
            double[] followed = Axes.along(target.redrawn(), axis);
            double[] offsets = new double[values.length];
            Arrays.setAll(offsets, frame -> values[frame] - followed[frame]);
            target.eachCut((before, after) -> {
                if (Math.abs(offsets[after] - offsets[before]) < COMES_BACK * swing(offsets, before, after)
                        && swing(values, before, after) > COMES_BACK * swing(followed, before, after)) {
                    straighten(offsets, before, after, seconds);
                    IntStream.range(before + 1, after)
                            .forEach(frame -> values[frame] = followed[frame] + offsets[frame]);
                }
            });
            return values;
        });
    }

    private static double swing(double[] values, int before, int after) {
        return IntStream.rangeClosed(before, after)
                .mapToDouble(frame -> Math.abs(values[frame] - values[before]))
                .max()
                .orElse(0);
    }

    private static void straighten(double[] values, int before, int after, double[] seconds) {
        double length = seconds[after] - seconds[before];
        for (int frame = before + 1; frame < after; frame++) {
            double fraction = length > 0 ? (seconds[frame] - seconds[before]) / length : 0;
            values[frame] = values[before] + (values[after] - values[before]) * fraction;
        }
    }
}
