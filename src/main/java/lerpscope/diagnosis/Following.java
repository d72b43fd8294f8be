package lerpscope.diagnosis;

import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import lerpscope.measure.Analysis;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * How well the camera's steps follow one actor's. Each is fitted as a share of the camera's last step, which is its
 * damping, plus shares of the actor's drawn step and of the amount by which its tick position jumps beyond that.
 *
 * @param explained the share of the camera's motion that the fit explains
 * @param desync present where the target is the tick position
 * @param onTicks whether the camera moves only when a tick arrives
 */
record Following(
        Track track, int samples, double explained, double distance, Optional<Sighting> desync, boolean onTicks) {

    private static final int FEWEST_SAMPLES = 24;
    private static final int MOST_SAMPLES = 4000;

    /** Fits this near are equally good. */
    private static final double TIE = 1e-4;

    static Optional<Following> of(Analysis analysis, Recording recording) {
        Points camera = recording.camera();
        if (camera == null || analysis.path().medianStep() == 0) {
            return Optional.empty();
        }
        CameraSteps steps = new CameraSteps(analysis, camera, (int)
                Math.ceil(recording.timeline().fps() / analysis.clock().rate()));
        for (int sample = 2; sample < analysis.track().samples() && steps.count < MOST_SAMPLES; sample++) {
            steps.add(sample);
        }
        return steps.count < FEWEST_SAMPLES ? Optional.empty() : Optional.of(steps.following());
    }

    /** A brief track fits anything, so it must have been there for a fair part of the camera's motion. */
    static Optional<Following> best(List<Following> all) {
        int most = all.stream().mapToInt(Following::samples).max().orElse(0);
        List<Following> fair =
                all.stream().filter(each -> 4 * each.samples >= most).toList();
        double best = fair.stream().mapToDouble(Following::explained).max().orElse(0);
        return fair.stream()
                .filter(each -> each.explained >= best - TIE * (1 - best) - 1e-9
                        && each.explained > (each.onTicks ? 0.25 : 0.5))
                .min(Comparator.comparing((Following each) -> each.desync.isPresent())
                        .thenComparingDouble(Following::distance));
    }
}
