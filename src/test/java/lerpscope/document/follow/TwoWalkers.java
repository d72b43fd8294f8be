package lerpscope.document.follow;

import java.util.Locale;

/** A recording whose rows have what is hardest to cut: quotes, a line break within them, and characters of several bytes. */
public final class TwoWalkers {
    public static final int FPS = 144;

    private static final int TICK_RATE = 60;
    private static final String[] NAMES = {"\"용사, \"\"the first\"\"\"", "\"two\nlines\""};

    private TwoWalkers() {}

    /** A longer run starts with the very bytes of a shorter one. */
    public static String csv(int seconds, boolean isBlended) {
        StringBuilder csv = new StringBuilder("frame,time,tick,actor,sim_x,sim_y,render_x,render_y,engine\n");
        for (int frame = 0; frame < seconds * FPS; frame++) {
            double time = frame / (double) FPS;
            int tick = frame * TICK_RATE / FPS;
            double shownTick = isBlended ? time * TICK_RATE - 1 : tick;
            for (int actor = 0; actor < NAMES.length; actor++) {
                double step = 0.05 * (actor + 1);
                csv.append(String.format(
                        Locale.ROOT,
                        "%d,%.6f,%d,%s,%.6f,%d,%.6f,%.6f,%s\n",
                        frame,
                        time,
                        tick,
                        NAMES[actor],
                        tick * step,
                        actor,
                        shownTick * step,
                        (double) actor,
                        frame + actor == 0 ? "godot 4.6.3" : ""));
            }
        }
        return csv.toString();
    }
}
