package lerpscope.settings;

import java.util.OptionalDouble;

/** The lengths that a shipped game freezes for.  */
public enum HitstopPreset {
    /** Its code freezes for 0.05 s as a dash starts, and for 0.1 s when a boss is hit. */
    CELESTE("Celeste: 50 ms light, 100 ms heavy", 50, OptionalDouble.of(100)),
    /** From "Hitpause" in https://mugen-net.work/wiki/index.php?title=Research:Street_Fighter_II. */
    STREET_FIGHTER("Street Fighter II: 14 frames", Millis.ofFrames(14), OptionalDouble.empty());

    private final String title;
    private final double lightMillis;
    private final OptionalDouble heavyMillis;

    HitstopPreset(String title, double lightMillis, OptionalDouble heavyMillis) {
        this.title = title;
        this.lightMillis = lightMillis;
        this.heavyMillis = heavyMillis;
    }

    public String title() {
        return title;
    }

    public Settings putInto(Settings settings) {
        return settings.with(Setting.HITSTOP_MS, lightMillis)
                .with(Setting.HITSTOP_HEAVY_MS, heavyMillis)
                .with(Setting.HITSTOP_KILL_MS, heavyMillis);
    }
}
