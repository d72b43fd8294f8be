package lerpscope.diagnosis.naming;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.Motion;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.diagnosis.advice.Cause;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.recording.Actor;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Vec;

/** An angle is blended as a plain number, so where it wraps the picture spins the long way round within a tick. */
public final class LongWayTurns {
    /** The sweep must turn this many degrees further than the short way does. */
    private static final double LEAST_DETOUR_DEGREES = 45;

    /** A sweep is this many times as fast as the turning around it. */
    private static final double SWEEP_RATIO = 3;

    private LongWayTurns() {}

    public static List<Fault> of(SuspectTrack turning) {
        TrackAnalysis analysis = turning.analysis();
        Rotations drawn = requireNonNull(analysis.track().rotations());
        Motion motion = analysis.jitter().motion();
        IntToDoubleFunction speed = sample ->
                motion.frameSeconds(sample) > 0 ? drawn.turnTo(sample).length() / motion.frameSeconds(sample) : 0;
        List<Window> windows = analysis.metrics().windows();
        List<Fault> sweeps = new ArrayList<>();
        for (int index = 0; index < windows.size(); index++) {
            Window window = windows.get(index);
            Window around = Window.around(windows, index, 1);
            if (!window.any(sample ->
                    analysis.track().stride(sample) > Tolerances.SPIN_DEGREES_A_SECOND * motion.frameSeconds(sample))) {
                continue;
            }
            double fast = Math.max(
                    Tolerances.SPIN_DEGREES_A_SECOND,
                    SWEEP_RATIO * Statistics.median(around.from(), around.until(), speed));
            for (int first : window.where(sample ->
                    sample > 0 && speed.applyAsDouble(sample) > fast && !(speed.applyAsDouble(sample - 1) > fast))) {
                int last = first;
                while (last + 1 < drawn.size() && speed.applyAsDouble(last + 1) > fast) {
                    last++;
                }
                if (!analysis.track().onScreen().hidden().get(first)) {
                    sweep(turning, around, drawn, Math.max(1, first - 1), Math.min(drawn.size() - 1, last + 1))
                            .ifPresent(sweeps::add);
                }
            }
        }
        return sweeps;
    }

    private static Optional<Fault> sweep(SuspectTrack turning, Window around, Rotations drawn, int first, int last) {
        TrackAnalysis analysis = turning.analysis();
        double turned = IntStream.rangeClosed(first, last)
                .mapToDouble(sample -> drawn.turnTo(sample).length())
                .sum();
        double shortWay = drawn.get(first - 1).turnTo(drawn.get(last)).length();
        if (turned - shortWay < LEAST_DETOUR_DEGREES) {
            return Optional.empty();
        }
        boolean isLongWay = Optional.ofNullable(analysis.alignment())
                .map(alignment -> sweepsAtAWrap(analysis, around, alignment, first, last))
                .orElseGet(() -> analysis.seconds(last) - analysis.seconds(first) <= Tolerances.LONGEST_SWEEP_SECONDS
                        && wraps(drawn, first - 1, last));
        return isLongWay
                ? Optional.of(Fault.ofEvent(
                        analysis.track().name(),
                        Cause.LONG_WAY_ROTATION,
                        turning.isCamera() ? Layer.FOLLOW : Layer.BLEND,
                        new Frames(analysis.frameOf(first), analysis.frameOf(last)),
                        new Appearance(Appearance.Kind.SPINS, Math.min(360, turned), false, 0, Rhythm.ONCE),
                        "Its angle is blended as a plain number, so it goes the long way round where that wraps."))
                : Optional.empty();
    }

    /** The picture leaves the ticks' own rotations where those wrap, and keeps to them elsewhere. */
    private static boolean sweepsAtAWrap(
            TrackAnalysis analysis, Window around, PathAlignment alignment, int first, int last) {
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
        boolean roundOnce = analysis.seconds(last) - analysis.seconds(first) <= Tolerances.LONGEST_SWEEP_SECONDS
                && goesRound(drawn, first, last);
        // The log may wrap at another angle than the game's own numbers do, and the drawn ones then tell.
        IntPredicate atAWrap =
                sample -> entriesShown.apply(sample).anyMatch(entry -> wraps(simulated, entry - 1, entry))
                        || (sample >= first && sample <= last && roundOnce);
        long atWraps =
                IntStream.rangeClosed(first, last).filter(strays.and(atAWrap)).count();
        return 2 * around.samples().filter(strays.and(atAWrap.negate())).count() < atWraps;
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
