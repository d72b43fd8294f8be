package lerpscope.diagnosis.comparison;

import java.util.ArrayList;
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
import lerpscope.recording.Actor;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;

/** Finds the actors whose speed goes with the frame rate, in two runs of one play. Even frames hide that in either run alone. */
public final class SpeedAcrossRates {
    /** Rates that are nearer than this ratio are too alike to tell. */
    private static final double LEAST_RATE_RATIO = 1.2;

    /** A faster actor soon meets something or gets other input, so only its first frames are compared. */
    private static final int COMPARED_FRAMES = 20;

    /** The same code makes the same strides. A speed that is drawn at random seldom comes this near by chance. */
    private static final double TOLERANCE = 0.001;

    /** How far an actor goes or turns on each frame, from its first move on. */
    private record FirstStrides(Track track, int firstSample, double[] strides, boolean areTurns) {
        static FirstStrides of(Track track, boolean areTurns) {
            Rotations rotations = track.rotations();
            IntToDoubleFunction stride = !areTurns
                    ? track::stride
                    : sample -> rotations == null ? 0 : rotations.turnTo(sample).length();
            int first = IntStream.range(1, track.samples())
                    .filter(sample -> stride.applyAsDouble(sample) > 0)
                    .findFirst()
                    .orElse(track.samples());
            return new FirstStrides(
                    track,
                    first,
                    IntStream.range(first, track.samples())
                            .limit(COMPARED_FRAMES)
                            .mapToDouble(stride)
                            .toArray(),
                    areTurns);
        }

        /** What stands still on some frames moves on ticks, whose steps are the same at any rate. */
        boolean movesOnEveryFrame() {
            return strides.length == COMPARED_FRAMES && Arrays.stream(strides).allMatch(stride -> stride > 0);
        }

        boolean areThoseOf(Track other) {
            FirstStrides others = of(other, areTurns);
            double length = Arrays.stream(strides).sum();
            return others.movesOnEveryFrame()
                    && IntStream.range(0, COMPARED_FRAMES)
                                    .mapToDouble(frame -> Math.abs(strides[frame] - others.strides[frame]))
                                    .sum()
                            <= TOLERANCE * length;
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
        Map<String, Finding.Example> examples = new LinkedHashMap<>();
        Map<String, List<Finding.Span>> spans = new LinkedHashMap<>();
        for (FirstStrides same : withTheSameStrides(slower, faster, isIgnored)) {
            Actor actor = same.track.actor();
            Moment first = Moment.of(faster.timeline(), actor.firstFrame() + same.firstSample);
            spans.put(
                    actor.name(), List.of(new Finding.Span(first, Moment.of(faster.timeline(), actor.endFrame() - 1))));
            examples.put(actor.name(), example(same, first, slowFps, fastFps));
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

    private static List<FirstStrides> withTheSameStrides(
            Recording slower, Recording faster, Predicate<String> isIgnored) {
        Map<String, Track> slowTracks = slower.tracks().stream()
                .collect(Collectors.toMap(Track::name, track -> track, (first, later) -> first));
        List<FirstStrides> found = new ArrayList<>();
        for (Track track : faster.tracks()) {
            Track slow = slowTracks.remove(track.name());
            if (slow != null && !isIgnored.test(track.name())) {
                Stream.of(FirstStrides.of(track, false), FirstStrides.of(track, true))
                        .filter(strides -> strides.movesOnEveryFrame() && strides.areThoseOf(slow))
                        .findFirst()
                        .ifPresent(found::add);
            }
        }
        return found;
    }

    private static Finding.Example example(FirstStrides same, Moment moment, double slowFps, double fastFps) {
        return new Finding.Example(
                same.track.name(),
                moment,
                new Appearance(Appearance.Kind.SPEEDS_UP, fastFps / slowFps, false, 0, Rhythm.ONCE),
                Layer.FRAME_TIME,
                "It " + (same.areTurns ? "turns" : "goes") + " as far on each frame at " + Math.round(fastFps)
                        + " fps as at " + Math.round(slowFps) + ".",
                Double.NaN);
    }
}
