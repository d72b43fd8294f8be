package lerpscope.analysis.clock;

import java.util.List;
import java.util.stream.IntStream;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Points;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/** Finds a game that rounds each sprite's offset from the camera, so that in the world the sprite lies on no grid. */
public final class CameraGrid {
    /** Zooms and pixels to a unit that games use. */
    private static final int[] PIXELS_A_UNIT = {1, 2, 3, 4, 5, 6, 8, 16, 32, 64, 100};

    /** So many changes of the offset are whole pixels by chance only where they are all alike. */
    private static final int PROBES = 200;

    private static final int FEWEST_DIFFERENT_CHANGES = 12;

    private CameraGrid() {}

    /** The coarser grid where there is one, and else the track's own. */
    public static Quantization orOwn(Quantization own, Track track, Points camera) {
        if (own.grid() != Quantization.Grid.DIGITS && own.grid() != Quantization.Grid.FLOATS) {
            return own;
        }
        int firstFrame = track.actor().firstFrame();
        List<Vec> changes = IntStream.range(1, track.samples())
                .mapToObj(sample -> track.movement(sample)
                        .minus(camera.get(firstFrame + sample).minus(camera.get(firstFrame + sample - 1))))
                .filter(change -> change.length() > 2 * own.tolerance())
                .limit(PROBES)
                .toList();
        for (int pixels : PIXELS_A_UNIT) {
            double slack = 2 * own.tolerance() * pixels;
            if (slack < Tolerances.STEP_END_FRACTION
                    && changes.stream().allMatch(change -> isWhole(change.times(pixels), slack))
                    && IntStream.range(1, changes.size())
                                            .filter(index -> Math.round(changes.get(index)
                                                                    .minus(changes.get(index - 1))
                                                                    .largestCoordinate()
                                                            * pixels)
                                                    == 1)
                                            .count()
                                    + (changes.stream()
                                                    .allMatch(change ->
                                                            Math.round(change.largestCoordinate() * pixels) == 1)
                                            ? changes.size()
                                            : 0)
                            >= FEWEST_DIFFERENT_CHANGES
                    && !IntStream.range(1, Math.min(track.samples(), 10 * PROBES))
                            .allMatch(sample -> isWhole(track.movement(sample).times(pixels), slack))) {
                return new Quantization(1.0 / pixels, own.timeUnitSeconds(), Quantization.Grid.SNAPPED_TO_CAMERA);
            }
        }
        return own;
    }

    private static boolean isWhole(Vec pixels, double slack) {
        return pixels.distanceTo(new Vec(Math.rint(pixels.x()), Math.rint(pixels.y()), Math.rint(pixels.z()))) <= slack;
    }
}
