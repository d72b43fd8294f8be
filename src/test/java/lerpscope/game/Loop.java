package lerpscope.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;

/** A fixed-step loop with an accumulator, and the things that really happen to one. */
final class Loop {
    enum Trouble {
        NOTHING,
        STALL,
        PAUSE,
        PICTURE_HITSTOPS,
        WORLD_HITSTOPS,
        SLOW_MOTION,
        NETWORK_BUFFER
    }

    /**
     * @param gameTicks the loop's own time
     * @param newest the newest tick that has reached the view
     */
    record Frame(double seconds, double delta, double gameTicks, int newest, boolean paused, boolean frozen) {}

    static final int FIRST_TICK = 5;

    private static final int MOST_TICKS_A_FRAME = 8;

    private Loop() {}

    static List<Frame> run(
            Random random,
            double tickRate,
            double fps,
            double jitter,
            Trouble trouble,
            boolean outages,
            Script script) {
        double start = script.troubleAt(random.nextDouble(1.5, 3));
        double length = random.nextDouble(0.4, 1.2);
        double hitstop = random.nextDouble(0.05, 0.15);
        double slowness = random.nextDouble(0.1, 0.8);
        double outage = random.nextDouble(0.1, 0.2) + 2 / tickRate;
        double[] lateness = random.doubles(
                        (int) (2 * script.seconds() * tickRate), 0, trouble == Trouble.NETWORK_BUFFER ? 1.2 : 1e-12)
                .toArray();
        List<Frame> frames = new ArrayList<>();
        double gameTicks = FIRST_TICK + random.nextDouble();
        boolean stalled = trouble != Trouble.STALL;
        int newest = 0;
        for (double seconds = 0; seconds < script.seconds(); ) {
            double delta = (1 + random.nextDouble(-1, 1) * jitter) / fps;
            if (!stalled && seconds > start) {
                delta += length / 2;
                stalled = true;
            }
            seconds += delta;
            boolean during = seconds > start && seconds < start + length;
            boolean hit = seconds > 1 && (seconds + start) % 1.7 < hitstop;
            boolean paused = (trouble == Trouble.PAUSE && during) || (trouble == Trouble.WORLD_HITSTOPS && hit);
            double ticks = paused ? 0 : delta * tickRate * (trouble == Trouble.SLOW_MOTION && during ? slowness : 1);
            gameTicks += ticks - Math.max(0, Math.floor(ticks) - MOST_TICKS_A_FRAME);
            boolean cutOff = outages && script.isFaultyAt(seconds) && seconds > 1 && (seconds + start) % 1.5 < outage;
            while (!cutOff && newest + 1 + lateness[newest + 1] <= gameTicks) {
                newest++;
            }
            frames.add(
                    new Frame(seconds, delta, gameTicks, newest, paused, trouble == Trouble.PICTURE_HITSTOPS && hit));
        }
        return frames;
    }
}
