package lerpscope.presentation;

import java.util.OptionalDouble;
import java.util.stream.Stream;
import lerpscope.recording.HitKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** The values that a designer can set for each kind of hit. Those of a heavy hit and a kill follow the light one unless set. */
@SuppressWarnings("ImmutableEnumChecker") // A setting never changes.
public enum PerHit {
    LENGTH(Setting.HITSTOP_MS, Setting.HITSTOP_HEAVY_MS, Setting.HITSTOP_KILL_MS),
    VICTIM_SHAKE(Setting.VICTIM_SHAKE, Setting.VICTIM_SHAKE_HEAVY, Setting.VICTIM_SHAKE_KILL),
    CAMERA_SHAKE(Setting.CAMERA_SHAKE, Setting.CAMERA_SHAKE_HEAVY, Setting.CAMERA_SHAKE_KILL);

    private final Setting<Double> light;
    private final Setting<OptionalDouble> heavy;
    private final Setting<OptionalDouble> kill;

    PerHit(Setting<Double> light, Setting<OptionalDouble> heavy, Setting<OptionalDouble> kill) {
        this.light = light;
        this.heavy = heavy;
        this.kill = kill;
    }

    public Setting<?> setting(HitKind kind) {
        return kind == HitKind.LIGHT ? light : ofHarder(kind);
    }

    private Setting<OptionalDouble> ofHarder(HitKind kind) {
        return kind == HitKind.HEAVY ? heavy : kill;
    }

    /** Empty where it follows the light hit's. */
    public OptionalDouble own(Settings settings, HitKind kind) {
        return kind == HitKind.LIGHT ? OptionalDouble.of(settings.get(light)) : settings.get(ofHarder(kind));
    }

    public double in(Settings settings, HitKind kind) {
        return own(settings, kind).orElse(settings.get(light));
    }

    /** An empty value follows the light hit's, which itself then goes to 0. */
    public Settings with(Settings settings, HitKind kind, OptionalDouble value) {
        return kind == HitKind.LIGHT ? settings.with(light, value.orElse(0)) : settings.with(ofHarder(kind), value);
    }

    /** Whether any kind of hit shakes the victim or the camera. */
    public static boolean shakes(Settings settings) {
        return Stream.of(HitKind.values())
                .anyMatch(kind -> VICTIM_SHAKE.in(settings, kind) > 0 || CAMERA_SHAKE.in(settings, kind) > 0);
    }
}
