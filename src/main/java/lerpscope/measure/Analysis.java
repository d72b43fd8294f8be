package lerpscope.measure;

import java.util.BitSet;
import lerpscope.recording.Take;
import lerpscope.recording.Track;

/** Everything that the measures know of one track, sample by sample. It is made on demand and not stored. */
public final class Analysis {
    /** The time after a freeze in which uneven strides are forgiven. */
    public static final double RECOVERY_SECONDS = 0.5;

    private final Placement placement;
    private final Strides strides;
    private final Standing standing;
    private final PathFaults pathFaults;

    Analysis(Placement placement, Take take, double standingLimit) {
        this.placement = placement;
        strides = new Strides(placement, take.schedule(), take.precision());
        standing = new Standing(placement, standingLimit);
        pathFaults = new PathFaults(placement, standingLimit);
    }

    public Track track() {
        return placement.track;
    }

    public TickPath path() {
        return placement.path;
    }

    /** NaN where the newest tick did not move the actor. */
    public double lagMillis(int sample) {
        return placement.lagTicks(sample) * 1000 / placement.clock.rate();
    }

    /** 1 for a correct stride; NaN where a correct blend is unknown or nearly still. */
    public double strideRatio(int sample) {
        return strides.ratio[sample];
    }

    /** The samples that put a measure over its limit. */
    public BitSet failingSamples() {
        BitSet failing = new BitSet();
        if (strides.cv > Figures.STRIDE_CV_LIMIT) {
            strides.counted.stream()
                    .filter(sample -> Math.abs(strides.ratio[sample] / strides.mean - 1) > Figures.STRIDE_CV_LIMIT)
                    .forEach(failing::set);
        }
        failing.or(standing.jitter);
        failing.or(pathFaults.offPath);
        failing.or(pathFaults.sliding);
        return failing;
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
        boolean measured = figures.strideCv() != null || figures.offPath() != null || standing.samplesAtRest > 0;
        int firstFailing = failingSamples().nextSetBit(0);
        return new ActorMeasures(
                track().name(),
                figures,
                measured,
                placement.path.medianStep() > 0,
                firstFailing < 0 ? -1 : placement.frameOf(firstFailing));
    }
}
