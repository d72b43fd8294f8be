package lerpscope.diagnosis;

import java.util.BitSet;
import java.util.Optional;
import java.util.stream.IntStream;
import lerpscope.measure.Analysis;
import lerpscope.measure.Figures;
import lerpscope.measure.Measure;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;
import lerpscope.recording.Track;

/** Finds waits for a late tick in which a moving actor runs out of ticks, holds, and then jumps. */
final class LateTicks {
    /** A hold of a tick, two frames and this long is a hitch, however smooth the rest is. */
    private static final double PLAIN_SECONDS = 0.05;

    /** After the wait it covers at least this many frames' worth of ground in one. */
    private static final double JUMP_RATIO = 1.2;

    private final Analysis analysis;
    private final Placement placement;
    private final TickPath path;
    private final Peak holds = new Peak();
    private boolean plain;
    private double longestWaitTicks;
    private double squaredError;

    private LateTicks(Analysis analysis) {
        this.analysis = analysis;
        placement = analysis.placement();
        path = analysis.path();
    }

    static Optional<Sighting> in(Analysis analysis, Figures figures) {
        LateTicks search = new LateTicks(analysis);
        for (int sample = 2; sample < analysis.track().samples(); sample++) {
            if (search.path.arrivesOn(sample) && search.placement.isOverdue(sample - 1)) {
                search.examine(sample);
            }
        }
        if (search.holds.count == 0) {
            return aftermath(analysis);
        }
        double allErrors = analysis.failingSamples(Measure.STRIDE_CV).stream()
                .mapToDouble(search::squaredError)
                .sum();
        boolean spoilsStrides = Measure.STRIDE_CV.fails(figures) && 2 * search.squaredError > allErrors;
        if (!search.plain && !spoilsStrides) {
            return aftermath(analysis);
        }
        return Optional.of(search.holds.sighting(
                Cause.LATE_TICKS,
                analysis.track(),
                true,
                "Ticks come up to "
                        + Words.millis(
                                search.longestWaitTicks / analysis.clock().rate()) + " late and then catch up. "
                        + analysis.track().name() + " runs out of them " + Words.count(search.holds.count, "time")
                        + ", holds for up to " + Words.millis(search.holds.size) + " and jumps."));
    }

    /** Uneven strides only just after a long wait fit late ticks, but another actor must prove them. */
    private static Optional<Sighting> aftermath(Analysis analysis) {
        Placement placement = analysis.placement();
        BitSet uneven = analysis.failingSamples(Measure.STRIDE_CV);
        double window = Analysis.RECOVERY_SECONDS * analysis.clock().rate();
        double lastWait = placement.now(0);
        for (int sample = 0; sample < uneven.length(); sample++) {
            lastWait = placement.isOverdue(sample) ? placement.now(sample) : lastWait;
            if (uneven.get(sample) && placement.now(sample) - lastWait > window) {
                return Optional.empty();
            }
        }
        Track track = analysis.track();
        return Optional.of(Peak.of(uneven.stream(), analysis::strideError))
                .filter(peak -> peak.count > 0)
                .map(peak -> peak.sighting(
                        Cause.LATE_TICKS, track, false, track.name() + " strides unevenly after late ticks."));
    }

    private void examine(int arrival) {
        Track track = analysis.track();
        int point = path.pointOf(arrival);
        if (!placement.isSettled(arrival - 1) || path.stepPerTick(point) == 0 || path.isTeleport(point)) {
            return;
        }
        int from = arrival;
        while (from > 1 && !path.arrivesOn(from - 1) && placement.isOverdue(from - 1) && track.stride(from - 1) == 0) {
            from--;
        }
        double heldTicks = analysis.clock().ticksBetween(placement.frameOf(from - 1), placement.frameOf(arrival - 1));
        double even = path.stepPerTick(point) * placement.frameTicks(arrival);
        double fromLastTick = placement.distanceFromNewest(arrival - 1);
        boolean starved = placement.expectedTick(arrival - 1) > path.tick(point - 1)
                && fromLastTick
                        <= 2 * path.stepPerTick(point - 1) + analysis.grain().tolerance();

        boolean cutShort = fromLastTick <= analysis.grain().tolerance()
                && track.stride(arrival - 1)
                        < path.stepPerTick(point - 1) * placement.frameTicks(arrival - 1) / JUMP_RATIO;
        boolean held = from < arrival || cutShort;
        // Behind a buffer, an actor that has just spawned waits where it is for its time to come.
        boolean hasSetOut =
                !track.drawn().get(arrival - 1).samePlace(track.drawn().get(0));
        if (!starved || !held || !hasSetOut || !(path.skipsTicks(point) || track.stride(arrival) > JUMP_RATIO * even)) {
            return;
        }
        double seconds = heldTicks / analysis.clock().rate();
        holds.add(arrival, seconds);
        plain |= heldTicks >= 1 && arrival - from >= 2 && seconds >= PLAIN_SECONDS;
        longestWaitTicks = Math.max(longestWaitTicks, placement.now(arrival) - path.tick(point - 1) - 1);
        squaredError += IntStream.rangeClosed(from - 1, arrival)
                .mapToDouble(this::squaredError)
                .sum();
    }

    private double squaredError(int sample) {
        return analysis.strideError(sample) * analysis.strideError(sample);
    }
}
