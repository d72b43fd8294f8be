package lerpscope.analysis.metrics;

import java.util.BitSet;
import java.util.Collections;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.Segments;
import lerpscope.analysis.segments.TickPath;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * How much of one track's motion was judged, in seconds.
 *
 * @param unjudgedSeconds the rest of its motion, by reason
 */
public record TrackCoverage(double judgedSeconds, Map<Unjudged, Double> unjudgedSeconds) {
    /** A walk that is logged in whole metres takes this many windows each way to show as more than a flicker. */
    private static final int TRAVEL_WINDOWS = 4;

    /** Motion of under this many seconds is judged only if enough of its strides could be measured. */
    private static final double BRIEF_SECONDS = 1;

    /** How much of a window the actor moves for, and why that was not judged if it was not. */
    private record Motion(double seconds, @Nullable Unjudged unjudged) {}

    public double movingSeconds() {
        return judgedSeconds
                + unjudgedSeconds.values().stream()
                        .mapToDouble(Double::doubleValue)
                        .sum();
    }

    static TrackCoverage of(
            PathAlignment alignment, FrameTimeline timeline, List<Window> windows, StrideMetrics strides) {
        TickPath path = alignment.path();
        Track track = alignment.track();
        BitSet stuck = new BitSet();
        for (Interval freeze : alignment.segments().intervals(Interval.Kind.FREEZE)) {
            double seconds = alignment.clock().ticksBetween(freeze.from(), freeze.until() - 1)
                    / alignment.clock().rate();
            stuck.set(freeze.from(), freeze.until(), !freeze.logged() && seconds > Tolerances.LONGEST_HITSTOP_SECONDS);
        }
        IntPredicate moves = sample -> alignment.segments().leavesTickPath(sample)
                ? track.stride(sample) > 0 && !alignment.segments().isIn(Interval.Kind.HIT_SHAKE, sample)
                : path.speed(path.pointOf(sample)) > 0
                        && !alignment.steps().isJump(path.pointOf(sample))
                        && (stuck.get(sample)
                                || track.stride(sample) > 0
                                || !alignment.segments().isStopped(sample));
        return sum(windows, strides, index -> {
            Window window = windows.get(index);
            if (!path.movesOnAny(path.pointOf(window.from()), path.pointOf(window.until() - 1))
                    && alignment.segments().isSteady(window.from(), window.until())) {
                return new Motion(0, null);
            }
            int[] moving = window.where(moves);
            double seconds = secondsOf(track, timeline, moving);
            if (seconds == 0
                    || !travels(
                            Window.around(windows, index, TRAVEL_WINDOWS),
                            sample -> path.point(path.pointOf(sample)),
                            alignment.quantization())) {
                return new Motion(0, null);
            }
            if (window.holdsAny(stuck)) {
                return new Motion(seconds, Unjudged.STUCK);
            }
            if (window.any(alignment.segments()::isAmongRepeatedStops)) {
                return new Motion(seconds, Unjudged.REPEATED_STOPS);
            }
            return strides.isExact(index)
                            || strides.isUneven(index)
                            || window.any(sample -> alignment.segments().isIn(Interval.Kind.GLIDE, sample)
                                    || alignment.segments().isIn(Interval.Kind.ANIMATION, sample))
                            || resolvesSteps(alignment, moving)
                    ? new Motion(seconds, null)
                    // Rounding makes a slow actor seem to rest on most ticks.
                    : new Motion(secondsOf(track, timeline, window.everySample()), Unjudged.ROUNDING);
        });
    }

    static TrackCoverage ofDrawn(
            Track track,
            Quantization quantization,
            Segments segments,
            FrameTimeline timeline,
            List<Window> windows,
            StrideMetrics strides) {
        return sum(windows, strides, index -> {
            Window window = windows.get(index);
            IntPredicate moves = sample -> track.stride(sample) > 0 && !segments.isIn(Interval.Kind.JUMP, sample);
            double seconds = secondsOf(track, timeline, window.where(moves));
            if (seconds == 0
                    || !travels(Window.around(windows, index, TRAVEL_WINDOWS), track.drawn()::get, quantization)) {
                return new Motion(0, null);
            }
            if (strides.isUneven(index)) {
                return new Motion(secondsOf(track, timeline, window.everySample()), null);
            }
            if (window.any(segments::isAmongRepeatedStops)) {
                return new Motion(seconds, Unjudged.REPEATED_STOPS);
            }
            if (strides.isBelowNoiseFloor(index)) {
                return new Motion(seconds, Unjudged.ROUNDING);
            }
            return new Motion(seconds, strides.leaps(index) ? Unjudged.LEAPS : null);
        });
    }

    private static TrackCoverage sum(List<Window> windows, StrideMetrics strides, IntFunction<Motion> motionIn) {
        List<Motion> motions = IntStream.range(0, windows.size())
                .mapToObj(motionIn)
                .filter(motion -> motion.seconds > 0)
                .toList();
        // Steps of a pixel or two give no stride to count, however long they go on.
        boolean brief = motions.stream().mapToDouble(Motion::seconds).sum() < BRIEF_SECONDS
                && IntStream.range(0, windows.size()).map(strides::strideCount).sum() < Tolerances.FEWEST_SAMPLES;
        double judged = 0;
        Map<Unjudged, Double> unjudged = new EnumMap<>(Unjudged.class);
        for (Motion motion : motions) {
            Unjudged reason = motion.unjudged == null && brief ? Unjudged.TOO_BRIEF : motion.unjudged;
            if (reason == null) {
                judged += motion.seconds;
            } else {
                unjudged.merge(reason, motion.seconds, Double::sum);
            }
        }
        return new TrackCoverage(judged, Collections.unmodifiableMap(unjudged));
    }

    /** Whether the mean step of some samples is long enough for a wrong blend to show through the rounding. */
    private static boolean resolvesSteps(PathAlignment alignment, int[] samples) {
        double steps = Indexes.sum(
                0,
                samples.length,
                index -> sustainedSpeed(alignment, alignment.path().pointOf(samples[index])));
        return alignment
                .quantization()
                .resolvesStep(steps / samples.length, 1 / alignment.clock().rate());
    }

    /** A step of a unit or two beside a rest is a slower move, gathered up by rounding. */
    private static double sustainedSpeed(PathAlignment alignment, int step) {
        TickPath path = alignment.path();
        boolean goesOn = path.speed(step - 1) > 0 && path.speed(step + 1) > 0;
        return goesOn || path.speed(step) > alignment.quantization().tolerance() ? path.speed(step) : 0;
    }

    /** A last digit that flickers is no motion. */
    private static boolean travels(Window window, IntFunction<Vec> position, Quantization quantization) {
        Vec start = position.apply(Math.max(0, window.from() - 1));
        return position.apply(window.until() - 1).distanceTo(start) > quantization.tolerance()
                || window.any(sample -> position.apply(sample).distanceTo(start) > quantization.tolerance());
    }

    /** What the player cannot see is no evidence of health, and no gap in it either. */
    private static double secondsOf(Track track, FrameTimeline timeline, int[] samples) {
        long nanos = 0;
        for (int sample : samples) {
            if (sample > 0 && !track.onScreen().hidden().get(sample)) {
                nanos += timeline.lengthNanos(track.actor().firstFrame() + sample);
            }
        }
        return nanos / 1e9;
    }
}
