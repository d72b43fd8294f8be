package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.function.ToDoubleFunction;
import lerpscope.measure.Analysis;
import lerpscope.measure.Medians;
import lerpscope.measure.Placement;
import lerpscope.measure.TickPath;

/** The probes of a few ticks in a row: long enough to show a rhythm, and short enough to share one phase. */
record Burst(Analysis analysis, List<Probe> probes) {
    static final int FEWEST_PROBES = 6;

    private static final int SPREAD_BURSTS = 10;
    private static final int PROBES = 48;
    private static final int TICKS = 6;

    /** Bursts spread over the track, and more about the given samples, in order of time. */
    static List<Burst> of(Analysis analysis, int... wantedSamples) {
        TickPath path = analysis.path();
        int[] suited = new int[analysis.track().samples()];
        int count = 0;
        boolean suits = false;
        for (int sample = 1; sample < suited.length; sample++) {
            suits = path.arrivesOn(sample) ? Probe.suitsTick(analysis, path.pointOf(sample)) : suits;
            if (suits && Probe.suitsFrame(analysis, sample)) {
                suited[count++] = sample;
            }
        }
        SortedSet<Integer> starts = new TreeSet<>();
        for (int index = 0; index < SPREAD_BURSTS; index++) {
            starts.add((int) ((long) index * count / SPREAD_BURSTS));
        }
        for (int sample : wantedSamples) {
            int index = Math.abs(Arrays.binarySearch(suited, 0, count, sample));
            starts.add(Math.max(0, index - PROBES / 2));
            starts.add(Math.min(count, index));
        }
        List<Burst> bursts = new ArrayList<>();
        int until = 0;
        for (int start : starts) {
            int from = Math.max(start, until);
            until = end(analysis, suited, from, count);
            if (until - from >= FEWEST_PROBES) {
                bursts.add(new Burst(analysis, probes(analysis, suited, from, until)));
            }
        }
        return bursts;
    }

    private static int end(Analysis analysis, int[] suited, int from, int count) {
        Placement placement = analysis.placement();
        int until = Math.min(from + 1, count);
        while (until < count
                && (until - from < PROBES || placement.now(suited[until]) - placement.now(suited[from]) < TICKS)) {
            if (analysis.clock()
                    .startsSpanWithin(placement.frameOf(suited[until - 1]), placement.frameOf(suited[until]))) {
                break;
            }
            until++;
        }
        return until;
    }

    /** Where frames far outnumber ticks it thins them, but keeps each first frame of a tick, which shows the most. */
    private static List<Probe> probes(Analysis analysis, int[] suited, int from, int until) {
        int every = (until - from) / PROBES | 1;
        List<Probe> probes = new ArrayList<>();
        for (int index = from; index < until; index++) {
            if (index % every == 0 || analysis.path().arrivesOn(suited[index])) {
                probes.add(Probe.of(analysis, suited[index]));
            }
        }
        return probes;
    }

    int firstSample() {
        return probes.get(0).sample();
    }

    /** Over the probes that give a number; NaN where none does. */
    double median(ToDoubleFunction<Probe> value) {
        double[] values = new double[probes.size()];
        int count = 0;
        for (Probe probe : probes) {
            values[count] = value.applyAsDouble(probe);
            count += Double.isFinite(values[count]) ? 1 : 0;
        }
        return Medians.of(values, count);
    }

    /** The fitted clock's error, as the probes tell it, but no more than keeps each frame within its own tick. */
    double phaseError(ToDoubleFunction<Probe> told) {
        double least = -1;
        double most = 1;
        for (Probe probe : probes) {
            least = Math.max(least, -probe.sinceTick());
            most = Math.min(most, Math.min(1, probe.arrives() ? probe.frame() : 1) - probe.sinceTick());
        }
        return Math.max(Math.min(least, most), Math.min(Math.max(least, most), median(told)));
    }
}
