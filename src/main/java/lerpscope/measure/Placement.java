package lerpscope.measure;

import java.util.Arrays;
import java.util.BitSet;
import java.util.stream.IntStream;
import lerpscope.recording.Track;

/** Where on its tick path an actor was drawn on each sample, and so how late. */
public final class Placement {
    /** Lag before anything is known: correct blending is one tick late. */
    private static final double ONE_TICK = 1;

    private static final int PROBES = 500;

    final Track track;
    final TickClock clock;
    final TickPath path;
    final double tolerance;

    final int[] segment;
    final float[] distance;
    final float[] lagTicks;
    final float[] usualLagTicks;

    /** Samples in a freeze or pause, or in the recovery from one. */
    final BitSet unsettled;

    private final double overallLagTicks;

    Placement(Track track, TickClock clock, double tolerance) {
        this.track = track;
        this.clock = clock;
        this.tolerance = tolerance;
        path = new TickPath(track.actor());
        int samples = track.samples();
        segment = new int[samples];
        distance = new float[samples];
        lagTicks = new float[samples];
        usualLagTicks = new float[samples];
        PathSearch search = new PathSearch(path, tolerance);
        double likelyLag = likelyLag(search);
        for (int sample = 0; sample < samples; sample++) {
            int newest = path.pointOf(sample);
            search.find(track.drawn().get(sample), path.segmentAt(now(sample) - likelyLag, newest), newest);
            segment[sample] = search.segment;
            distance[sample] = (float) search.distance;
            lagTicks[sample] = tellsLag(sample) ? (float) (now(sample) - search.tick()) : Float.NaN;
        }
        unsettled = new BitSet();
        double[] scratch = new double[samples];
        markUnsettled(likelyLag);
        overallLagTicks = medianLag(0, samples, scratch);
        fillUsualLag(Double.isNaN(overallLagTicks) ? likelyLag : overallLagTicks, scratch);
    }

    /** The median lag; NaN for an actor that was never seen moving. */
    public double overallLagTicks() {
        return overallLagTicks;
    }

    /** NaN where the newest tick did not move the actor. */
    public double lagTicks(int sample) {
        return lagTicks[sample];
    }

    double now(int sample) {
        return clock.now(frameOf(sample));
    }

    int frameOf(int sample) {
        return track.actor().firstFrame() + sample;
    }

    /** The time in ticks that a correct blend, at the usual lag, draws on a sample. */
    double expectedTick(int sample) {
        return now(sample) - usualLagTicks[sample];
    }

    int expectedSegment(int sample) {
        return path.segmentAt(expectedTick(sample), path.pointOf(sample));
    }

    private boolean tellsLag(int sample) {
        int newest = path.pointOf(sample);
        return path.isTrusted(newest) && path.stepPerTick(newest) > 0;
    }

    private double likelyLag(PathSearch search) {
        int[] telling = IntStream.range(0, track.samples())
                .filter(sample -> tellsLag(sample) && !track.frozen().get(sample) && !clock.inPause(frameOf(sample)))
                .toArray();
        double[] lags = new double[Math.min(PROBES, telling.length)];
        for (int probe = 0; probe < lags.length; probe++) {
            int sample = telling[(int) ((long) probe * telling.length / lags.length)];
            search.findLatest(track.drawn().get(sample), path.pointOf(sample));
            lags[probe] = now(sample) - search.tick();
        }
        return lags.length == 0 ? ONE_TICK : Medians.of(lags, lags.length);
    }

    private void markUnsettled(double lag) {
        double settledTick = Double.NEGATIVE_INFINITY;
        int lastFrozen = -1;
        for (int sample = 0; sample < track.samples(); sample++) {
            boolean waited = sample > 0 && clock.inPause(frameOf(sample - 1));
            if (waited && !clock.inPause(frameOf(sample))) {
                settledTick = now(sample) + Math.max(ONE_TICK, lag);
            }
            lastFrozen = track.frozen().get(sample) ? sample : lastFrozen;
            if (clock.inPause(frameOf(sample)) || now(sample) <= settledTick || recovers(sample, lastFrozen)) {
                unsettled.set(sample);
            }
        }
    }

    /** Half a second, or two ticks where those take longer: the clock rejoins the runner on a tick. */
    private boolean recovers(int sample, int lastFrozen) {
        if (lastFrozen < 0) {
            return false;
        }
        double ticksSince = clock.ticksBetween(frameOf(lastFrozen), frameOf(Math.max(lastFrozen, sample - 1)));
        return ticksSince < Math.max(Analysis.RECOVERY_SECONDS * clock.rate(), 2);
    }

    private void fillUsualLag(double fallback, double[] scratch) {
        int start = 0;
        for (int sample = 1; sample <= track.samples(); sample++) {
            if (sample == track.samples() || clock.startsSpan(frameOf(sample))) {
                double lag = start == 0 && sample == track.samples() ? fallback : medianLag(start, sample, scratch);
                Arrays.fill(usualLagTicks, start, sample, (float) (Double.isNaN(lag) ? fallback : lag));
                start = sample;
            }
        }
    }

    private double medianLag(int from, int until, double[] scratch) {
        int count = 0;
        for (int sample = from; sample < until; sample++) {
            if (!Float.isNaN(lagTicks[sample])
                    && !unsettled.get(sample)
                    && path.isTrusted(segment[sample])
                    && path.stepPerTick(segment[sample]) > 0) {
                scratch[count++] = lagTicks[sample];
            }
        }
        return Medians.of(scratch, count);
    }
}
