package lerpscope.measure;

import java.util.Arrays;
import java.util.BitSet;
import lerpscope.recording.Track;

/** Where on its tick path an actor was drawn on each sample, and so how late. */
public final class Placement {
    /** Lag before anything is known: correct blending is one tick late. */
    private static final double ONE_TICK = 1;

    private static final int PROBES = 60;

    /** The usual lag is taken afresh this often, since buffers adapt and clocks drift. */
    private static final double BLOCK_TICKS = 16;

    private static final int FEWEST_LAGS = 5;
    private static final double BUFFERED_LAG = 1.5;

    /** A fitted clock may pass a tick's end by this much before the next tick is overdue. */
    private static final double SLACK_TICKS = 0.02;

    final Track track;
    final TickClock clock;
    final TickPath path;
    final Grain grain;
    final int[] segment;
    final float[] distance;

    /** Samples in a freeze, whether the file marks it or not. */
    final BitSet frozen;

    private final float[] lagTicks;
    private final float[] usualLagTicks;
    private final int[] expectedSegment;
    private final BitSet unsettled = new BitSet();
    private final double overallLagTicks;

    Placement(Track track, TickPath path, TickClock clock, Grain grain) {
        this.track = track;
        this.clock = clock;
        this.path = path;
        this.grain = grain;
        int samples = track.samples();
        segment = new int[samples];
        distance = new float[samples];
        lagTicks = new float[samples];
        usualLagTicks = new float[samples];
        expectedSegment = new int[samples];
        PathSearch search = new PathSearch(path, grain.tolerance());
        double likelyLag = likelyLag(search);
        Arrays.fill(usualLagTicks, (float) likelyLag);
        place(search);
        frozen = UnmarkedFreezes.in(this);
        frozen.or(track.frozen());
        markUnsettled(likelyLag);
        double[] scratch = new double[samples];
        overallLagTicks = medianLag(0, samples, scratch, 1);
        fillUsualLag(Double.isNaN(overallLagTicks) ? likelyLag : overallLagTicks, scratch);
        Snaps.mark(this);
    }

    /** The median lag; NaN for an actor that was never seen moving. */
    public double overallLagTicks() {
        return overallLagTicks;
    }

    /** NaN where the newest tick did not move the actor. */
    public double lagTicks(int sample) {
        return lagTicks[sample];
    }

    public double usualLagTicks(int sample) {
        return usualLagTicks[sample];
    }

    /** The game's time, in ticks. */
    public double now(int sample) {
        return clock.now(frameOf(sample));
    }

    /** The time since the newest tick was due, in ticks: the α of a correct blend. */
    public double sinceTick(int sample) {
        return now(sample) - path.tick(path.pointOf(sample));
    }

    /** Whether the next tick should have come by now. */
    public boolean isOverdue(int sample) {
        return sinceTick(sample) > 1 + SLACK_TICKS;
    }

    /** The length of a sample's frame, in ticks; 0 for the first. */
    public double frameTicks(int sample) {
        return sample == 0 ? 0 : clock.ticksBetween(frameOf(sample - 1), frameOf(sample));
    }

    /** False in a freeze, a pause or slow motion, and in the recovery from one. */
    public boolean isSettled(int sample) {
        return !unsettled.get(sample);
    }

    /** Whether the lag is so long that the game must draw from a buffer. */
    public boolean isBuffered(int sample) {
        return usualLagTicks[sample] > BUFFERED_LAG;
    }

    /** From the drawn position to that of the newest tick. */
    public double distanceFromNewest(int sample) {
        return track.drawn().get(sample).distanceTo(path.point(path.pointOf(sample)));
    }

    public boolean isFrozen(int sample) {
        return frozen.get(sample);
    }

    public int frameOf(int sample) {
        return track.actor().firstFrame() + sample;
    }

    /** The time in ticks that a correct blend, at the usual lag, draws on a sample. */
    public double expectedTick(int sample) {
        return now(sample) - usualLagTicks[sample];
    }

    int expectedSegment(int sample) {
        return expectedSegment[sample];
    }

    private void place(PathSearch search) {
        for (int sample = 0; sample < segment.length; sample++) {
            int newest = path.pointOf(sample);
            expectedSegment[sample] = path.segmentAt(expectedTick(sample), newest);
            search.find(track.drawn().get(sample), expectedSegment[sample], newest);
            segment[sample] = search.segment;
            distance[sample] = (float) search.distance;
            lagTicks[sample] = tellsLag(sample) ? (float) (now(sample) - search.tick()) : Float.NaN;
        }
    }

    private boolean tellsLag(int sample) {
        return path.isSteadyMove(path.pointOf(sample));
    }

    private double likelyLag(PathSearch search) {
        int[] telling = new int[track.samples()];
        int count = 0;
        for (int sample = 0; sample < telling.length; sample++) {
            if (tellsLag(sample) && !track.frozen().get(sample) && !isOverdue(sample)) {
                telling[count++] = sample;
            }
        }
        double[] lags = new double[Math.min(PROBES, count)];
        for (int probe = 0; probe < lags.length; probe++) {
            int sample = telling[(int) ((long) probe * count / lags.length)];
            search.findLatest(track.drawn().get(sample), path.pointOf(sample));
            lags[probe] = now(sample) - search.tick();
        }
        return lags.length == 0 ? ONE_TICK : Medians.of(lags, lags.length);
    }

    private void markUnsettled(double lag) {
        // Half a second, or two ticks where those take longer: the clock rejoins the runner on a tick.
        double recoveryTicks = Math.max(Analysis.RECOVERY_SECONDS * clock.rate(), 2);
        double settledTick = Double.NEGATIVE_INFINITY;
        int lastFrozen = -1;
        for (int sample = 0; sample < track.samples(); sample++) {
            int frame = frameOf(sample);
            if (sample > 0 && clock.startsSpan(frame) && (clock.inPause(frame - 1) || skipsTime(sample))) {
                settledTick = now(sample) + Math.max(ONE_TICK, lag);
            }
            lastFrozen = frozen.get(sample) ? sample : lastFrozen;
            boolean recovers = lastFrozen >= 0
                    && clock.ticksBetween(frameOf(lastFrozen), frame - (lastFrozen < sample ? 1 : 0)) < recoveryTicks;
            if (clock.inPause(frame) || clock.isOffRate(frame) || now(sample) <= settledTick || recovers) {
                unsettled.set(sample);
            }
        }
    }

    private boolean skipsTime(int sample) {
        return Math.abs(now(sample) - now(sample - 1) - frameTicks(sample)) > SLACK_TICKS;
    }

    private void fillUsualLag(double fallback, double[] scratch) {
        int start = 0;
        double lag = fallback;
        for (int sample = 1; sample <= track.samples(); sample++) {
            boolean spanEnds = sample == track.samples()
                    || clock.startsSpan(frameOf(sample))
                    || (frozen.get(sample - 1) && !frozen.get(sample));
            if (spanEnds || now(sample) - now(start) > BLOCK_TICKS) {
                double own = medianLag(start, sample, scratch, FEWEST_LAGS);
                lag = Double.isNaN(own) ? lag : own;
                for (; start < sample; start++) {
                    usualLagTicks[start] = (float) lag;
                    expectedSegment[start] = path.segmentAt(expectedTick(start), expectedSegment[start]);
                }
                lag = spanEnds ? fallback : lag;
            }
        }
    }

    private double medianLag(int from, int until, double[] scratch, int fewest) {
        int count = 0;
        for (int sample = from; sample < until; sample++) {
            // Before the first known tick, and while waiting for a late one, the picture is not where its clock is.
            if (!Float.isNaN(lagTicks[sample])
                    && !unsettled.get(sample)
                    && path.isSteadyMove(segment[sample])
                    && expectedSegment[sample] > 0
                    && (!isOverdue(sample) || segment[sample] < path.pointOf(sample))) {
                scratch[count++] = lagTicks[sample];
            }
        }
        return count < fewest ? Double.NaN : Medians.of(scratch, count);
    }
}
