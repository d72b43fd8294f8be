package lerpscope.diagnosis.comparison;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.findings.Finding;
import lerpscope.diagnosis.findings.Moment;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * Finds the actors whose speed goes with the frame rate, in two runs of one play. Even frames hide that in either run alone.
 */
public final class SpeedAcrossRates {
    /** Rates that are nearer than this ratio are too alike to tell. */
    private static final double LEAST_RATE_RATIO = 1.2;

    /** A faster actor soon meets something, and the runs part. So only the start of its way is compared. */
    private static final double COMPARED_SECONDS = 2;

    private static final int FEWEST_FRAMES = 20;

    /** The frames that it takes may differ by this fraction, and by one frame. */
    private static final double TOLERANCE = 0.05;

    private static final int MILESTONES = 4;
    private static final double COMPARED_FRACTION = 0.9;

    /** How far an actor has gone or turned by each frame, from its first move on. */
    private record Way(Track track, int firstSample, double[] covered, boolean isTurn) {
        static Way of(Track track, IntToDoubleFunction step, boolean isTurn) {
            int first = IntStream.range(1, track.samples())
                    .filter(sample -> step.applyAsDouble(sample) > 0)
                    .findFirst()
                    .orElse(track.samples());
            double[] covered =
                    IntStream.range(first, track.samples()).mapToDouble(step).toArray();
            Arrays.parallelPrefix(covered, Double::sum);
            return new Way(track, first, covered, isTurn);
        }

        int framesFor(double length) {
            return (int) Arrays.stream(covered).filter(sum -> sum < length).count() + 1;
        }
    }

    private SpeedAcrossRates() {}

    /** A finding of the run at the higher rate. */
    public static Optional<Finding> of(Recording slower, Recording faster, Predicate<String> isIgnored) {
        double slowFps = slower.timeline().fps();
        double fastFps = faster.timeline().fps();
        if (fastFps < LEAST_RATE_RATIO * slowFps) {
            return Optional.empty();
        }
        Map<String, Track> slowTracks = slower.tracks().stream()
                .collect(Collectors.toMap(Track::name, track -> track, (first, later) -> first));
        Map<String, Finding.Example> examples = new LinkedHashMap<>();
        Map<String, List<Finding.Span>> spans = new LinkedHashMap<>();
        for (Track track : faster.tracks()) {
            Track slow = slowTracks.remove(track.name());
            if (slow == null || isIgnored.test(track.name())) {
                continue;
            }
            Stream.of(false, true)
                    .flatMap(isTurn -> wayOf(track, isTurn).stream())
                    .filter(way -> wayOf(slow, way.isTurn)
                            .filter(other -> takeTheSameFrames(other, way, (int) (COMPARED_SECONDS * slowFps)))
                            .isPresent())
                    .findFirst()
                    .ifPresent(way -> {
                        Moment first =
                                Moment.of(faster.timeline(), track.actor().firstFrame() + way.firstSample);
                        Moment last = Moment.of(faster.timeline(), track.actor().endFrame() - 1);
                        spans.put(track.name(), List.of(new Finding.Span(first, last)));
                        examples.put(track.name(), example(way, first, slowFps, fastFps));
                    });
        }
        return examples.values().stream()
                .findFirst()
                .map(worst -> Finding.of(
                        Cause.PER_FRAME_MOVEMENT,
                        spans,
                        worst,
                        examples,
                        Movers.in(faster, List.copyOf(spans.keySet()))));
    }

    private static Optional<Way> wayOf(Track track, boolean isTurn) {
        return isTurn
                ? Optional.ofNullable(track.rotations())
                        .map(rotations ->
                                Way.of(track, sample -> rotations.turnTo(sample).length(), true))
                : Optional.of(Way.of(track, track::stride, false));
    }

    /** A correct actor takes as many seconds to each milestone at both rates, and a faulty one as many frames. */
    private static boolean takeTheSameFrames(Way slow, Way fast, int mostFrames) {
        int frames = Math.min(mostFrames, Math.min(slow.covered.length, fast.covered.length));
        if (frames < FEWEST_FRAMES) {
            return false;
        }
        // The very end of a way may be a long creep.
        double length = COMPARED_FRACTION * Math.min(slow.covered[frames - 1], fast.covered[frames - 1]);
        return slow.framesFor(length) >= FEWEST_FRAMES
                && IntStream.rangeClosed(1, MILESTONES).allMatch(milestone -> {
                    int taken = slow.framesFor(length * milestone / MILESTONES);
                    return Math.abs(taken - fast.framesFor(length * milestone / MILESTONES)) <= 1 + TOLERANCE * taken;
                });
    }

    private static Finding.Example example(Way way, Moment moment, double slowFps, double fastFps) {
        return new Finding.Example(
                way.track.name(),
                moment,
                new Appearance(Appearance.Kind.SPEEDS_UP, fastFps / slowFps, false, 0, Rhythm.ONCE),
                Layer.FRAME_TIME,
                "It " + (way.isTurn ? "turns" : "goes") + " as far on each frame at " + Math.round(fastFps)
                        + " fps as at " + Math.round(slowFps) + ".",
                Double.NaN);
    }
}
