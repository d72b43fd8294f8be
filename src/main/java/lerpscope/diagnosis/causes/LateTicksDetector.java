package lerpscope.diagnosis.causes;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.StrideMetrics;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.TickPath;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Track;

/** A moving actor runs out of ticks, holds, and jumps when they come. */
final class LateTicksDetector implements Detector {
    /** After the wait it covers at least this many frames' worth of ground in one, which is twice the stride limit. */
    private static final double JUMP_RATIO = 1 + 2 * Tolerances.STRIDE_CV_LIMIT;

    /** A wait from the first held sample up to the one that brings the tick. */
    private record Hold(int from, int arrival, double seconds, double lateSeconds) {}

    @Override
    public Cause cause() {
        return Cause.LATE_TICKS;
    }

    @Override
    public Symptom symptom() {
        return Symptom.LATE_TICK;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.SIMULATED_POSITIONS);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.STRIDE_CV);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        return window.alignment().flatMap(alignment -> examine(window, alignment));
    }

    private static Optional<Evidence> examine(SuspectWindow window, PathAlignment alignment) {
        List<Hold> holds = window.window()
                .samples()
                .filter(sample -> sample > 1 && alignment.lateArrivals().get(sample))
                .mapToObj(arrival -> holdBefore(alignment, arrival))
                .flatMap(Optional::stream)
                .toList();
        // An actor that is never blended holds on every frame without a tick, however punctual the ticks are.
        boolean blends = window.around(1)
                .any(sample -> alignment.distanceFromNewest(sample)
                        > alignment.quantization().tolerance());
        if (holds.isEmpty() || (!blends && holds.stream().allMatch(hold -> hold.arrival - hold.from < 2))) {
            return Optional.empty();
        }
        // A hold of a tick, two frames and twice the shortest stop is a hitch, however smooth the rest is.
        boolean hitch = holds.stream()
                .anyMatch(hold -> hold.arrival - hold.from >= 2
                        && hold.seconds
                                >= Math.max(1 / alignment.clock().rate(), 2 * Tolerances.SHORTEST_STOP_SECONDS));
        StrideMetrics strides = window.analysis().metrics().strides();
        double inHolds = squaredErrors(
                strides, holds.stream().flatMapToInt(hold -> IntStream.rangeClosed(hold.from - 1, hold.arrival)));
        if (!hitch
                && !(window.isUneven()
                        && 2 * inHolds > squaredErrors(strides, window.window().samples()))) {
            return Optional.empty();
        }
        double lateSeconds = holds.stream().mapToDouble(Hold::lateSeconds).max().orElseThrow();
        int firstFrame = window.analysis().frameOf(0);
        return holds.stream()
                .map(hold -> new Extent(
                        firstFrame + hold.from, firstFrame + hold.arrival, firstFrame + hold.arrival, hold.seconds, 1))
                .reduce(Extent::plus)
                .map(waits -> Evidence.seen(
                        waits,
                        true,
                        (actor, extent, values) -> "Ticks come " + Words.millis(lateSeconds)
                                + " late and then catch up. " + actor + " runs out of them "
                                + Words.count(extent.count(), "time")
                                + ", holds for up to " + Words.millis(extent.size()) + " and jumps."));
    }

    private static Optional<Hold> holdBefore(PathAlignment alignment, int arrival) {
        Track track = alignment.track();
        TickPath path = alignment.path();
        TrackClock clock = alignment.clock();
        int step = path.pointOf(arrival);
        if (!alignment.segments().isSteady(arrival - 1)
                || path.speed(step) == 0
                || alignment.steps().isTeleport(step)) {
            return Optional.empty();
        }
        int from = arrival;
        while (from > 1 && !path.arrivesOn(from - 1) && clock.isOverdue(from - 1) && track.stride(from - 1) == 0) {
            from--;
        }
        double tolerance = alignment.quantization().tolerance();
        double fromLastTick = alignment.distanceFromNewest(arrival - 1);
        boolean starved = alignment.expectedTick(arrival - 1) > path.tick(step - 1)
                && fromLastTick <= 2 * path.speed(step - 1) + tolerance;
        boolean cutShort = fromLastTick <= tolerance
                && track.stride(arrival - 1) < path.speed(step - 1) * clock.frameLengthTicks(arrival - 1) / JUMP_RATIO;
        // Behind a buffer, an actor that has just spawned waits where it is for its time to come.
        boolean hasSetOut =
                !track.drawn().get(arrival - 1).samePlace(track.drawn().get(0));
        boolean jumps = path.skipsTicks(step)
                || track.stride(arrival) > JUMP_RATIO * path.speed(step) * clock.frameLengthTicks(arrival);
        return starved && (from < arrival || cutShort) && hasSetOut && jumps
                ? Optional.of(new Hold(
                        from,
                        arrival,
                        clock.ticksBetween(from - 1, arrival - 1) / clock.rate(),
                        (clock.now(arrival) - path.tick(step - 1) - 1) / clock.rate()))
                : Optional.empty();
    }

    private static double squaredErrors(StrideMetrics strides, IntStream samples) {
        return samples.mapToDouble(sample -> Statistics.square(strides.error(sample)))
                .sum();
    }
}
