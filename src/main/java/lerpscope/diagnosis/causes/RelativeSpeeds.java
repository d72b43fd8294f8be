package lerpscope.diagnosis.causes;

import java.util.Arrays;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.clock.TickClock;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * A window's speeds, each over the mean speed of the two ticks around it. That leaves what repeats with the ticks, and
 * needs no simulated positions.
 */
record RelativeSpeeds(int[] frames, double[] relativeSpeeds, TickClock clock) {
    static RelativeSpeeds of(SuspectWindow window, TickClock clock) {
        TrackAnalysis analysis = window.analysis();
        Track track = analysis.track();
        int reach = (int) Math.max(2, Math.ceil(analysis.timeline().fps() / clock.rate()));
        IntToDoubleFunction relativeSpeed = sample -> {
            Vec around = track.drawn().get(sample + reach).minus(track.drawn().get(sample - reach - 1));
            double share = ticks(analysis, clock, sample - 1, sample)
                    / ticks(analysis, clock, sample - reach - 1, sample + reach);
            return track.movement(sample).dot(around) / (around.dot(around) * share);
        };
        // Beside a start or a stop the mean is no standard, and the ratio runs far beyond what any blend gives.
        int[] samples = IntStream.range(
                        Math.max(reach + 1, window.window().from()),
                        Math.min(track.samples() - reach, window.window().until()))
                .filter(sample -> track.stride(sample - reach) > 0 && track.stride(sample + reach) > 0)
                .filter(sample -> Math.abs(relativeSpeed.applyAsDouble(sample) - 1) < 2)
                .toArray();
        return new RelativeSpeeds(
                Arrays.stream(samples).map(analysis::frameOf).toArray(),
                Arrays.stream(samples).mapToDouble(relativeSpeed).toArray(),
                clock);
    }

    private static double ticks(TrackAnalysis analysis, TickClock clock, int fromSample, int toSample) {
        return clock.ticksBetween(analysis.frameOf(fromSample), analysis.frameOf(toSample));
    }

    int size() {
        return frames.length;
    }

    /** How well the speeds match those of a picture that trails by so many ticks on each frame. */
    double correlationWithLag(IntToDoubleFunction lagTicks) {
        return Statistics.correlation(
                IntStream.range(0, frames.length).toArray(), index -> relativeSpeeds[index], index -> {
                    int frame = frames[index];
                    return (lagTicks.applyAsDouble(frame - 1) - lagTicks.applyAsDouble(frame))
                            / clock.ticksBetween(frame - 1, frame);
                });
    }
}
