package lerpscope.diagnosis.causes;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Words;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Evidence;
import lerpscope.diagnosis.detector.Extent;
import lerpscope.diagnosis.detector.Requirement;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.detector.SuspectWindow;
import lerpscope.diagnosis.detector.Symptom;
import lerpscope.recording.Actor;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;

/** An angle is blended as a plain number, so where it wraps the picture spins the long way round within a tick. */
final class LongWayRotationDetector implements Detector {
    /** The sweep must turn this many degrees further than the short way does. */
    private static final double LEAST_DETOUR_DEGREES = 45;

    /** A sweep is this many times as fast as the turning around it. */
    private static final double SWEEP_RATIO = 3;

    @Override
    public Cause cause() {
        return Cause.LONG_WAY_ROTATION;
    }

    @Override
    public Symptom symptom() {
        return Symptom.SPIN;
    }

    @Override
    public boolean examines(SuspectTrack suspect) {
        return suspect.channel() == Channel.ROTATION;
    }

    @Override
    public List<Requirement> needs() {
        return List.of(Requirement.ROTATION);
    }

    @Override
    public Set<Measure> explains() {
        return Set.of(Measure.values());
    }

    /** Laid out as a path, a sweep is a blend that starts a whole turn away. */
    @Override
    public Set<Cause> outranks() {
        return Set.of(Cause.MIXED_SPACES, Cause.STALE_PREVIOUS, Cause.TWO_WRITERS);
    }

    @Override
    public Optional<Evidence> examine(SuspectWindow window) {
        TrackAnalysis analysis = window.analysis();
        Rotations drawn = requireNonNull(analysis.track().rotations());
        IntToDoubleFunction speed = sample -> Symptom.degreesASecond(analysis, sample);
        Window around = window.around(1);
        double fast = Math.max(
                Tolerances.SPIN_DEGREES_A_SECOND,
                SWEEP_RATIO * Statistics.median(around.from(), around.until(), speed));
        List<Extent> sweeps = new ArrayList<>();
        for (int first = Math.max(1, window.window().from());
                first < window.window().until();
                first++) {
            if (speed.applyAsDouble(first) > fast && !(speed.applyAsDouble(first - 1) > fast)) {
                int last = first;
                while (last + 1 < drawn.size() && speed.applyAsDouble(last + 1) > fast) {
                    last++;
                }
                sweep(window, drawn, Math.max(1, first - 1), Math.min(drawn.size() - 1, last + 1))
                        .ifPresent(sweeps::add);
            }
        }
        return sweeps.stream()
                .reduce(Extent::plus)
                .map(all -> Evidence.seen(
                        all,
                        true,
                        (subject, extent, values) ->
                                subject.actor() + " spins by up to " + subject.distance(extent.size())
                                        + " within a tick, " + Words.count(extent.count(), "time")
                                        + ". It goes the long way round where its angle wraps."));
    }

    private static Optional<Extent> sweep(SuspectWindow window, Rotations drawn, int first, int last) {
        TrackAnalysis analysis = window.analysis();
        double turned = IntStream.rangeClosed(first, last)
                .mapToDouble(sample -> drawn.turnTo(sample).length())
                .sum();
        double shortWay = drawn.get(first - 1).turnTo(drawn.get(last)).length();
        if (turned - shortWay < LEAST_DETOUR_DEGREES) {
            return Optional.empty();
        }
        boolean isLongWay = window.alignment()
                .map(alignment -> sweepsAtAWrap(window, alignment, first, last))
                .orElseGet(() -> analysis.seconds(last) - analysis.seconds(first) <= Tolerances.LONGEST_SWEEP_SECONDS
                        && wraps(drawn, first - 1, last));
        return isLongWay
                ? Optional.of(new Extent(
                        analysis.frameOf(first),
                        analysis.frameOf(last),
                        analysis.frameOf((first + last) / 2),
                        Math.min(360, turned),
                        1))
                : Optional.empty();
    }

    /** The picture leaves the ticks' own rotations where those wrap, and keeps to them elsewhere. */
    private static boolean sweepsAtAWrap(SuspectWindow window, PathAlignment alignment, int first, int last) {
        Actor actor = alignment.track().actor();
        Rotations drawn = requireNonNull(alignment.track().rotations());
        Rotations simulated = requireNonNull(actor.log().rotations());
        int reach = 1
                + (int) Math.ceil(
                        Math.max(1, Double.isNaN(alignment.overallLagTicks()) ? 1 : alignment.overallLagTicks()));
        IntFunction<IntStream> entriesShown = sample ->
                IntStream.rangeClosed(Math.max(1, actor.newestEntry()[sample] - reach), actor.newestEntry()[sample]);
        IntPredicate strays = sample -> actor.newestEntry()[sample] > 0
                && entriesShown.apply(sample).allMatch(entry -> {
                    double turn = simulated.turnTo(entry).length();
                    double roundabout =
                            simulated.get(entry - 1).turnTo(drawn.get(sample)).length()
                                    + drawn.get(sample)
                                            .turnTo(simulated.get(entry))
                                            .length();
                    return roundabout - turn > LEAST_DETOUR_DEGREES;
                });
        boolean roundOnce =
                window.analysis().seconds(last) - window.analysis().seconds(first) <= Tolerances.LONGEST_SWEEP_SECONDS
                        && goesRound(drawn, first, last);
        // The log may wrap at another angle than the game's own numbers do, and the drawn ones then tell.
        IntPredicate atAWrap =
                sample -> entriesShown.apply(sample).anyMatch(entry -> wraps(simulated, entry - 1, entry))
                        || (sample >= first && sample <= last && roundOnce);
        long atWraps =
                IntStream.rangeClosed(first, last).filter(strays.and(atAWrap)).count();
        return 2
                        * window.around(1)
                                .samples()
                                .filter(strays.and(atAWrap.negate()))
                                .count()
                < atWraps;
    }

    private static boolean goesRound(Rotations drawn, int first, int last) {
        double degrees = IntStream.rangeClosed(first, last)
                .mapToObj(drawn::turnTo)
                .reduce(Vec.ZERO, Vec::plus)
                .length();
        return degrees > 180 && wraps(drawn, first - 1, last);
    }

    /** Whether the numbers of two rotations are more than half a turn apart. For quaternions that is a change of sign. */
    private static boolean wraps(Rotations rotations, int one, int other) {
        if (rotations.holdsAngles()) {
            return Math.abs(rotations.degrees(other) - rotations.degrees(one)) > 180;
        }
        Rotation from = rotations.get(one);
        Rotation to = rotations.get(other);
        // Euler angles wrap at half a turn, where w is near 0, whether or not the quaternion's sign changes there.
        return from.x() * to.x() + from.y() * to.y() + from.z() * to.z() + from.w() * to.w() < 0
                || from.w() * to.w() < 0;
    }
}
