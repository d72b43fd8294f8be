package lerpscope.analysis.screen;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Statistics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.recording.Vec;

/** Jolts that belong together, in order of time, and what they add up to. */
public record Episode(Shape shape, Reading reading, List<Jolt> jolts) {
    /** Something travels if this many seconds take it further than a jolt does. */
    private static final double TRAVEL_SECONDS = 0.18;

    /** A fault is best seen where the motion goes on as it is for this many seconds each way. */
    private static final double STEADY_SECONDS = 0.6;

    private static final int MOST_TRIED = 200;

    /** How the jolts come. */
    public enum Shape {
        /** Many times a second. */
        SHAKE,
        /** Now and then, each one sudden. */
        SHIFTS,
        /** To and fro by one pixel of a grid. */
        FLICKER
    }

    /** What the player makes of them. */
    public enum Reading {
        FAULT,
        /** A designer's effect, or a hand on the mouse. */
        MEANT,
        /** A random shake of the whole view that lasts, which passes but is worth a word. */
        VIEW_SHAKE,
        /** The file cannot tell whether they are meant. */
        UNCLEAR,
        /** Too small to see. */
        FAINT,
        /** Over before it can be told from a collision that takes a few ticks to settle. */
        BRIEF
    }

    public int from() {
        return jolts.get(0).from();
    }

    public int until() {
        return jolts.get(jolts.size() - 1).until();
    }

    public boolean isFault() {
        return reading == Reading.FAULT;
    }

    Episode read(Reading other) {
        return new Episode(shape, other, jolts);
    }

    /** The jolt at the upper quartile of size: a bad one, and yet no stray such as a turn or a teleport. */
    public Jolt typical() {
        double[] sizes = jolts.stream().mapToDouble(Jolt::pixels).toArray();
        double size = Statistics.ranked(sizes, sizes.length, 3 * (sizes.length - 1) / 4);
        List<Jolt> alike = jolts.stream()
                .filter(jolt -> Math.abs(jolt.pixels() - size) <= Tolerances.STEP_END_FRACTION * size)
                .toList();
        return alike.get(alike.size() / 2);
    }

    /** The sample to show it by: that of a jolt of about the typical size, as far as can be from any turn, start or end. */
    public int clearestSample(Motion motion) {
        double size = typical().pixels();
        int middle = (from() + until()) / 2;
        List<Jolt> alike = jolts.stream()
                .filter(jolt -> jolt.pixels() >= size / 2 && jolt.pixels() <= 1.5 * size)
                .toList();
        return Arrays.stream(Indexes.spread(alike.size(), MOST_TRIED))
                .mapToObj(index -> alike.get(index).peak())
                .max(Comparator.comparingInt((Integer sample) ->
                                Math.min(steadyFrames(motion, sample, -1), steadyFrames(motion, sample, 1)))
                        .thenComparingInt(sample -> -Math.abs(sample - middle)))
                .orElseThrow();
    }

    /** For how many frames the episode goes on at about the velocity of a sample, backwards for -1 and forwards for 1. */
    public int steadyFrames(Motion motion, int sample, int direction) {
        Vec travel = motion.travel(sample);
        // What shakes on the spot seems to travel a little, by up to its jolt.
        double tremor = jolts.get(jolts.size() / 2).shift().length() / TRAVEL_SECONDS;
        double slack = travel.length() > tremor ? travel.length() / 2 : tremor;
        int limit = Math.min(
                motion.frames().framesIn(STEADY_SECONDS), direction < 0 ? sample - from() : until() - 1 - sample);
        // The travel is a mean, so it shows a turn only once that is well inside it.
        int ahead = motion.frames().framesIn(TRAVEL_SECONDS / 3);
        int frames = 0;
        while (frames < limit
                && motion.travel(Math.max(0, Math.min(motion.samples() - 1, sample + direction * (frames + ahead))))
                                .distanceTo(travel)
                        <= slack) {
            frames++;
        }
        return frames;
    }

    /** A jolt and the one that makes up for it count once. It is 0 for a single one. */
    public double perSecond(Motion motion) {
        Jolt typical = typical();
        int count = 0;
        Jolt counted = null;
        for (Jolt jolt : jolts) {
            boolean makesUp = counted != null
                    && counted.shift().dot(jolt.shift()) < 0
                    && (shape != Shape.SHIFTS || jolt.from() - counted.until() <= 2);
            if (jolt.pixels() >= typical.pixels() / 4) {
                count += makesUp ? 0 : 1;
                counted = makesUp ? null : jolt;
            }
        }
        double seconds = motion.secondsBetween(from(), until() - 1);
        return count < 2 || seconds == 0 ? 0 : (count - 1) / seconds;
    }

    /** Cuts jolts into runs in which none comes more than so many frames after the one before. */
    static List<List<Jolt>> runs(List<Jolt> jolts, int mostFramesApart) {
        List<List<Jolt>> runs = new ArrayList<>();
        for (int first = 0, end = 1; first < jolts.size(); first = end++) {
            while (end < jolts.size()
                    && jolts.get(end).peak() - jolts.get(end - 1).peak() <= mostFramesApart) {
                end++;
            }
            runs.add(jolts.subList(first, end));
        }
        return runs;
    }

    /** Whether the thing gets somewhere while it jolts, and does not just tremble on the spot. */
    public boolean travels(Motion motion) {
        long travelling = jolts.stream()
                .filter(jolt -> motion.travel(jolt.peak()).length() * TRAVEL_SECONDS
                        > jolt.shift().length())
                .count();
        return 2 * travelling > jolts.size();
    }

    /** Whether the player sees it, and so whether it accounts for what else moves with it. */
    public boolean isSeen() {
        return reading != Reading.FAINT;
    }

    public boolean isMeant() {
        return reading == Reading.MEANT || reading == Reading.VIEW_SHAKE;
    }

    /** Whether most of its jolts fall on some samples. */
    public boolean liesMostlyIn(BitSet samples) {
        return 2 * jolts.stream().filter(jolt -> samples.get(jolt.peak())).count() > jolts.size();
    }

    /** The same jolts in the samples of a track that starts so many frames earlier. */
    public Episode laterBy(int frames) {
        return new Episode(
                shape,
                reading,
                jolts.stream()
                        .map(jolt -> new Jolt(
                                jolt.from() + frames,
                                jolt.until() + frames,
                                jolt.peak() + frames,
                                jolt.shift(),
                                jolt.pixels()))
                        .toList());
    }
}
