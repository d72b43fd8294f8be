package lerpscope.measure;

import java.util.BitSet;
import java.util.stream.IntStream;
import lerpscope.recording.Track;

/** Everything that the measures know of one track, sample by sample. It is made on demand and not stored. */
public final class Analysis {
    /** The time after a freeze in which uneven strides are forgiven. */
    public static final double RECOVERY_SECONDS = 0.5;

    private final Placement placement;
    private final Strides strides;
    private final Standing standing;
    private final PathFaults pathFaults;

    Analysis(Placement placement, double pathTolerance, double standingLimit) {
        this.placement = placement;
        strides = new Strides(placement);
        standing = new Standing(placement, standingLimit);
        pathFaults = new PathFaults(placement, Math.max(pathTolerance, placement.grain.tolerance()));
    }

    public Track track() {
        return placement.track;
    }

    public TickPath path() {
        return placement.path;
    }

    public Placement placement() {
        return placement;
    }

    /** The recording's clock, or the actor's own where its ticks arrive apart from the others. */
    public TickClock clock() {
        return placement.clock;
    }

    public Grain grain() {
        return placement.grain;
    }

    /** NaN where the newest tick did not move the actor. */
    public double lagMillis(int sample) {
        return placement.lagTicks(sample) * 1000 / placement.clock.rate();
    }

    /** How far along the step that it should be drawing the actor is; NaN where that is no plain step. */
    public double impliedAlpha(int sample) {
        TickPath path = placement.path;
        int newest = path.pointOf(sample);
        int segment = placement.isBuffered(sample) ? placement.segment[sample] : newest;
        return path.isSteadyMove(segment)
                ? track().drawn()
                        .get(sample)
                        .fractionBetween(path.point(segment).minus(path.velocity(segment)), path.point(segment))
                : Double.NaN;
    }

    /** 1 for a correct stride; NaN where a correct blend is unknown or nearly still. */
    public double strideRatio(int sample) {
        return strides.ratio[sample];
    }

    /** How far a stride that counts towards the CV is from the mean, as a share of it; 0 for the others. */
    public double strideError(int sample) {
        return strides.counted.get(sample) && strides.mean > 0 ? Math.abs(strides.ratio[sample] / strides.mean - 1) : 0;
    }

    public double distanceFromPath(int sample) {
        return placement.distance[sample];
    }

    /** Whether rounding is why there is no stride CV. */
    public boolean isSwamped() {
        return strides.swamped;
    }

    /** The samples that brought a tick to the actor at rest. */
    public IntStream samplesAtRest() {
        return standing.atRest.stream();
    }

    /** The samples of pauses through which it went on moving. */
    public IntStream samplesRestlessInPause() {
        return standing.restlessInPause.stream();
    }

    /** The samples of freezes that the file does not mark. */
    public IntStream samplesInUnmarkedFreeze() {
        return placement.frozen.stream().filter(sample -> !track().frozen().get(sample));
    }

    /** The samples that put a measure over its limit. */
    public BitSet failingSamples() {
        BitSet failing = new BitSet();
        for (Measure measure : Measure.values()) {
            failing.or(failingSamples(measure));
        }
        return failing;
    }

    public BitSet failingSamples(Measure measure) {
        return switch (measure) {
            case STRIDE_CV -> unevenSamples();
            case STANDING_JITTER -> (BitSet) standing.jitter.clone();
            case OFF_PATH -> (BitSet) pathFaults.offPath.clone();
            case SLIDES -> (BitSet) pathFaults.sliding.clone();
        };
    }

    private BitSet unevenSamples() {
        BitSet uneven = new BitSet();
        for (int sample = 0; strides.cv > Figures.STRIDE_CV_LIMIT && sample < track().samples(); sample++) {
            if (strideError(sample) > Figures.STRIDE_CV_LIMIT) {
                uneven.set(sample);
            }
        }
        return uneven;
    }

    public ActorMeasures summary() {
        Figures figures = new Figures(
                Double.isNaN(strides.cv) ? null : strides.cv,
                standing.jitter.cardinality(),
                pathFaults.samplesHeldToPath == 0 ? null : pathFaults.offPath.cardinality(),
                pathFaults.slides,
                Double.isNaN(placement.overallLagTicks())
                        ? null
                        : placement.overallLagTicks() * 1000 / placement.clock.rate());
        boolean measured = figures.strideCv() != null || figures.offPath() != null || !standing.atRest.isEmpty();
        int firstFailing = failingSamples().nextSetBit(0);
        return new ActorMeasures(
                track().name(),
                figures,
                measured,
                placement.path.medianStep() > 0,
                firstFailing < 0 ? -1 : placement.frameOf(firstFailing));
    }
}
