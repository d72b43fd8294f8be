package lerpscope.analysis.screen;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;

/** Finds jolts that come too fast for the eye to follow as movement. */
public final class Shaking {
    /** Hops and footsteps come further apart than this many seconds, and ticks closer. */
    public static final double LONGEST_PERIOD_SECONDS = 0.125;

    /** A bounce or a collision makes fewer jolts than this. */
    public static final int FEWEST_JOLTS = 4;

    /** Jolts that keep coming can be seen from about a pixel on. */
    private static final double VISIBLE_PIXELS = 0.75;

    /** Jolts are alike while one is under this many times the other. */
    private static final double ALIKE_RATIO = 4;

    private Shaking() {}

    /** Each is read as a fault if it can be seen, and else as faint. */
    static List<Episode> find(List<Jolt> jolts, MoveErrors errors, Jitter.Subject subject) {
        List<Episode> episodes = new ArrayList<>();
        for (Episode shake : runsOf(jolts, errors, subject)) {
            List<Episode> bursts = burstsIn(shake, errors, subject);
            if (bursts.isEmpty()) {
                episodes.add(shake);
            } else {
                // The last swings of a burst are too small to have been counted in it.
                int tail = periodFrames(errors);
                List<Jolt> rest = shake.jolts().stream()
                        .filter(jolt -> bursts.stream()
                                .noneMatch(burst -> jolt.peak() >= burst.from() && jolt.peak() < burst.until() + tail))
                        .toList();
                episodes.addAll(bursts);
                episodes.addAll(runsOf(rest, errors, subject));
            }
        }
        episodes.sort(Comparator.comparingInt(Episode::from));
        return episodes;
    }

    /** The short and far larger shakes, such as for a hit, that fall into a faint tremor and must not make it count as seen. */
    private static List<Episode> burstsIn(Episode shake, MoveErrors errors, Jitter.Subject subject) {
        if (!shake.isSeen() || shake.typical().pixels() >= VISIBLE_PIXELS) {
            return List.of();
        }
        double largestAlike = ALIKE_RATIO * shake.typical().pixels();
        int longest =
                Math.min(errors.motion().frames().framesIn(Intent.BURST_SECONDS), (shake.until() - shake.from()) / 2);
        return runsOf(
                        shake.jolts().stream()
                                .filter(jolt -> jolt.pixels() > largestAlike)
                                .toList(),
                        errors,
                        subject)
                .stream()
                .filter(burst -> burst.isSeen() && burst.until() - burst.from() < longest)
                .toList();
    }

    private static int periodFrames(MoveErrors errors) {
        return Math.max(
                2, (int) (LONGEST_PERIOD_SECONDS / errors.motion().frames().usual()));
    }

    private static List<Episode> runsOf(List<Jolt> jolts, MoveErrors errors, Jitter.Subject subject) {
        int period = periodFrames(errors);
        List<Episode> episodes = new ArrayList<>();
        BitSet repeated = repeated(jolts, period);
        int index = 0;
        for (List<Jolt> run :
                Episode.runs(repeated.stream().mapToObj(jolts::get).toList(), period)) {
            // A tick's one large jolt the other way belongs with the small ones around it.
            int first = repeated.nextSetBit(index);
            index = first;
            while (index < jolts.size()
                    && jolts.get(index).peak() <= run.get(run.size() - 1).peak()) {
                index++;
            }
            if (run.size() >= FEWEST_JOLTS) {
                Episode episode = new Episode(Episode.Shape.SHAKE, Episode.Reading.FAULT, jolts.subList(first, index));
                episodes.add(canBeSeen(episode, errors, subject) ? episode : episode.read(Episode.Reading.FAINT));
            }
        }
        return episodes;
    }

    /** The jolts that have another of their direction, and about their size, within a period. */
    private static BitSet repeated(List<Jolt> jolts, int period) {
        BitSet repeated = new BitSet();
        for (int later = 1; later < jolts.size(); later++) {
            Jolt jolt = jolts.get(later);
            for (int earlier = later - 1;
                    earlier >= 0 && jolt.peak() - jolts.get(earlier).peak() <= period;
                    earlier--) {
                Jolt other = jolts.get(earlier);
                if (jolt.along(other.shift()) > 0.5
                        && ALIKE_RATIO * Math.min(jolt.pixels(), other.pixels())
                                > Math.max(jolt.pixels(), other.pixels())) {
                    repeated.set(earlier);
                    repeated.set(later);
                    break;
                }
            }
        }
        return repeated;
    }

    private static boolean canBeSeen(Episode episode, MoveErrors errors, Jitter.Subject subject) {
        Motion motion = errors.motion();
        List<Jolt> large = episode.jolts().stream()
                .filter(jolt -> jolt.pixels() >= VISIBLE_PIXELS && jolt.standsOut(motion, subject))
                .toList();
        int second = motion.frames().framesIn(1);
        if (Indexes.any(
                FEWEST_JOLTS - 1,
                large.size(),
                index -> large.get(index).peak()
                                - large.get(index + 1 - FEWEST_JOLTS).peak()
                        <= second)) {
            return true;
        }
        return Jolt.spoilsAWalk(errors, episode.typical().peak())
                && episode.until() - episode.from() >= second / 2
                && DrawnStrides.cv(errors, List.of(episode))
                        > Tolerances.strideCvLimitOf(episode.until() - episode.from());
    }
}
