package lerpscope.settings;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.guard.Limits;
import lerpscope.settings.Domain.Choice;
import lerpscope.settings.Domain.Range;
import lerpscope.settings.Domain.Switch;

/** A row of the table of settings. Its name is its flag, its file key and its name in the docs. */
public final class Setting<T> {
    /** The first step of the pipeline that a setting changes. */
    public enum Reach {
        WORLD,
        FRAMES,
        /** What one side simulates. A replay cannot change it, since a recording fixes its ticks. */
        HISTORY,
        SIDE,
        MEASURES
    }

    private static final List<Setting<?>> TABLE = new ArrayList<>();
    private static final Range MOMENT = Range.decimal(0, Limits.SECONDS);
    private static final Switch ON_OFF = new Switch("off");
    public static final Millis HITSTOP_LENGTH = new Millis(500);
    /** A game's recording may count in pixels. */
    public static final Range SHAKE = Range.decimal(0, 1000);

    public static final Setting<Double> FPS =
            row("fps", "Frame rate", Reach.FRAMES, Range.whole(10, 500), 144.0, "Frames drawn each second.");
    public static final Setting<Double> TICK_RATE =
            row("tick-rate", "Tick rate", Reach.WORLD, Range.whole(1, 240), 20.0, "Simulation ticks each second.");
    public static final Setting<Double> SECONDS = row(
            "seconds",
            "Length",
            Reach.WORLD,
            Range.decimal(0.1, Limits.SECONDS),
            10.0,
            "Length of the run, in seconds.");
    public static final Setting<Double> SEED = row(
            "seed",
            "Seed",
            Reach.WORLD,
            Range.whole(0, Integer.MAX_VALUE),
            1.0,
            "Fixes where actors wander and how frames jitter.");

    public static final Setting<ClockKind> CLOCK = choice(
            "clock",
            "Clock",
            ClockKind.SHARED,
            "Where alpha comes from: one shared clock is correct, and a timer for each actor stutters.");
    public static final Setting<InterpolatorKind> INTERPOLATOR = choice(
            "interpolator",
            "Interpolator",
            InterpolatorKind.ALWAYS_SHIFT,
            "Always-shift is correct; early-return skips an unchanged position, so stopped actors shake.");
    public static final Setting<BlendKind> BLEND = choice(
            "blend",
            "Blend",
            BlendKind.LINEAR,
            "How two tick positions become one drawn position: linear is correct, and the others show why.");

    public static final Setting<RotationBlend> ROTATION_BLEND = choice(
            "rotation-blend",
            "Rotation blend",
            RotationBlend.SHORTEST,
            "The shortest arc is correct; a plain lerp of angles spins the long way round where they wrap.");
    public static final Setting<Double> HITSTOP_MS = row(
            "hitstop-ms",
            "Light hitstop",
            Reach.SIDE,
            HITSTOP_LENGTH,
            100.0,
            "How long a light hit freezes, in milliseconds.");
    public static final Setting<OptionalDouble> HITSTOP_HEAVY_MS = row(
            "hitstop-heavy-ms",
            "Heavy hitstop",
            Reach.SIDE,
            new Domain.OrSame(HITSTOP_LENGTH),
            OptionalDouble.empty(),
            "How long a heavy hit freezes, in milliseconds; \"same\" follows hitstop-ms.");
    public static final Setting<OptionalDouble> HITSTOP_KILL_MS = row(
            "hitstop-kill-ms",
            "Kill hitstop",
            Reach.SIDE,
            new Domain.OrSame(HITSTOP_LENGTH),
            OptionalDouble.empty(),
            "How long a hit that kills freezes, in milliseconds; \"same\" follows hitstop-ms.");
    public static final Setting<Double> HITSTOP_VICTIM_MS = row(
            "hitstop-victim-ms",
            "Victim holds longer",
            Reach.SIDE,
            HITSTOP_LENGTH,
            0.0,
            "How much longer than the attacker the victim holds, in milliseconds.");
    public static final Setting<Double> HITSTOP_EASE_MS = row(
            "hitstop-ease-ms",
            "Ease back over",
            Reach.SIDE,
            HITSTOP_LENGTH,
            0.0,
            "After a freeze the picture catches up over this many milliseconds, in place of jumping.");
    public static final Setting<Double> VICTIM_SHAKE = row(
            "victim-shake",
            "Victim shakes",
            Reach.SIDE,
            SHAKE,
            0.0,
            "A hit shakes the victim's picture by this many units, fading. It is never simulated.");
    public static final Setting<OptionalDouble> VICTIM_SHAKE_HEAVY = row(
            "victim-shake-heavy",
            "Victim shakes on a heavy hit",
            Reach.SIDE,
            new Domain.OrSame(SHAKE),
            OptionalDouble.empty(),
            "How far a heavy hit shakes the victim, in units; \"same\" follows victim-shake.");
    public static final Setting<OptionalDouble> VICTIM_SHAKE_KILL = row(
            "victim-shake-kill",
            "Victim shakes on a kill",
            Reach.SIDE,
            new Domain.OrSame(SHAKE),
            OptionalDouble.empty(),
            "How far a kill shakes the victim, in units; \"same\" follows victim-shake.");
    public static final Setting<Double> CAMERA_SHAKE = row(
            "camera-shake",
            "Camera shakes",
            Reach.SIDE,
            SHAKE,
            0.0,
            "A hit shakes the view by this many units, fading. It is never simulated.");
    public static final Setting<OptionalDouble> CAMERA_SHAKE_HEAVY = row(
            "camera-shake-heavy",
            "Camera shakes on a heavy hit",
            Reach.SIDE,
            new Domain.OrSame(SHAKE),
            OptionalDouble.empty(),
            "How far a heavy hit shakes the view, in units; \"same\" follows camera-shake.");
    public static final Setting<OptionalDouble> CAMERA_SHAKE_KILL = row(
            "camera-shake-kill",
            "Camera shakes on a kill",
            Reach.SIDE,
            new Domain.OrSame(SHAKE),
            OptionalDouble.empty(),
            "How far a kill shakes the view, in units; \"same\" follows camera-shake.");
    public static final Setting<HitstopMode> HITSTOP_MODE = choice(
            "hitstop-mode",
            "What freezes",
            HitstopMode.PICTURE,
            "What a hit freezes: the picture, only attacker and victim, or the whole world.");
    public static final Setting<Boolean> HITSTOP_RECOVERY = row(
            "hitstop-recovery",
            "Clock catches up",
            Reach.SIDE,
            new Switch("none"),
            true,
            "Whether the shared clock catches up after a freeze; without it the stutter never ends.");
    public static final Setting<HudMode> HUD = choice(
            "hud",
            "Health and mana orbs",
            HudMode.IMMEDIATE,
            "Whether the orbs show the newest value at once, or blend through values that never existed.");

    // Off, because any threshold is wrong for some game: it must come from the game's own blinks and dashes.
    public static final Setting<Double> TELEPORT_THRESHOLD = row(
            "teleport-threshold",
            "Threshold",
            Reach.SIDE,
            Range.decimal(0.01, 100_000).orOff(),
            0.0,
            "A tick that moves an actor more than this many units is snapped, not blended.");
    public static final Setting<Boolean> TELEPORT_SIGNAL = row(
            "teleport-signal",
            "Game marks blinks",
            Reach.SIDE,
            ON_OFF,
            false,
            "Whether the simulation tells the view of each blink, so that it snaps whatever its length.");
    public static final Setting<Double> BLINK_DISTANCE = row(
            "blink-distance",
            "Blink",
            Reach.WORLD,
            Range.decimal(0.1, 10_000),
            16.0,
            "How far the player blinks, in units.");
    public static final Setting<Double> DASH_DISTANCE = row(
            "dash-distance",
            "Dash",
            Reach.WORLD,
            Range.decimal(0.1, 10_000),
            27.0,
            "How far the player dashes, in units.");
    public static final Setting<Double> DASH_MS = row(
            "dash-ms",
            "Dash time",
            Reach.WORLD,
            Range.decimal(1, 5000),
            150.0,
            "How long the player's dash takes, in milliseconds, rounded to whole ticks.");
    public static final Setting<Boolean> EPOCH_RESET = row(
            "epoch-reset",
            "Reset on a load",
            Reach.SIDE,
            ON_OFF,
            true,
            "Whether a floor load cuts every actor to its new place; without it the player slides there.");
    public static final Setting<Boolean> SPAWN_RESET = row(
            "spawn-reset",
            "Reset on a spawn",
            Reach.SIDE,
            ON_OFF,
            true,
            "Whether a new actor starts where it spawns; without it, it streaks in from the origin.");

    public static final Setting<CameraMode> CAMERA = choice(
            "camera",
            "Camera",
            CameraMode.FIXED,
            "A fixed camera, one that follows the player as drawn, or one that follows its tick position (a bug).");

    public static final Setting<CameraTurn> CAMERA_TURN = choice(
            "camera-turn",
            "Turns with the player",
            CameraTurn.OFF,
            "Whether the view turns with the player as drawn, or with its tick angle (a bug).");
    public static final Setting<Boolean> CAMERA_CUT = row(
            "camera-cut",
            "Cuts with player",
            Reach.SIDE,
            ON_OFF,
            true,
            "Whether the camera cuts when the player does; without it the view slides after a teleport.");
    public static final Setting<Double> CAMERA_OFFSET = row(
            "camera-offset",
            "Offset",
            Reach.SIDE,
            Range.decimal(-1000, 1000),
            0.0,
            "A following camera looks this many units to the right of the player.");
    public static final Setting<CameraDamping> CAMERA_DAMPING = choice(
            "camera-damping",
            "Damping",
            CameraDamping.OFF,
            "Whether a following camera eases after the player by time, or by a fixed share on each frame (a bug).");
    public static final Setting<FollowOrder> FOLLOW_ORDER = choice(
            "follow-order",
            "Follow order",
            FollowOrder.AFTER,
            "Whether the camera and attached actors are placed after their target is drawn, or before (a bug).");
    public static final Setting<BlendSpace> BLEND_SPACE = choice(
            "blend-space",
            "Blend space",
            BlendSpace.SAME,
            "Whether both ends of an attached actor's blend have its offset from its parent, or only the newer (a bug).");
    public static final Setting<PixelRounding> PIXEL_ROUNDING = choice(
            "pixel-rounding",
            "Rounds to pixels",
            PixelRounding.OFF,
            "Sprites step with the camera (correct), their offset from it is rounded once, or both are rounded apart.");
    public static final Setting<Double> PIXELS_PER_UNIT = row(
            "pixels-per-unit",
            "Pixels in one unit",
            Reach.SIDE,
            Range.decimal(0.01, 10_000),
            16.0,
            "The game's scale, by which lengths are read in pixels and pixel rounding draws its 640 by 360 screen.");
    public static final Setting<PlayerMotion> PLAYER_MOTION = row(
            "player-motion",
            "Player motion",
            Reach.HISTORY,
            Choice.of(PlayerMotion.class),
            PlayerMotion.TICK,
            "The player moves on ticks or on every frame. Blending the latter, or a fixed stride a frame, is a bug.");
    public static final Setting<Double> CONTACT_JITTER = row(
            "contact-jitter",
            "Contact jitter",
            Reach.HISTORY,
            Range.decimal(0, 1000),
            0.0,
            "Players and monsters sink this many units on one tick and are pushed back out on the next.");
    public static final Setting<Double> PREDICTION_ERROR = row(
            "prediction-error",
            "Prediction error",
            Reach.HISTORY,
            Range.decimal(0, 100),
            0.0,
            "The client moves the player this many percent too fast, and a server puts it back four times a second.");
    public static final Setting<Double> WORLD_OFFSET = row(
            "world-offset",
            "World offset",
            Reach.WORLD,
            Range.decimal(0, 10_000_000),
            0.0,
            "Moves the whole world this many units from the origin, along both axes.");
    public static final Setting<PositionType> POSITION_TYPE = row(
            "position-type",
            "Position type",
            Reach.HISTORY,
            Choice.of(PositionType.class),
            PositionType.DOUBLE,
            "Whether positions are doubles or 32-bit floats, which are coarse far from the origin.");
    public static final Setting<Double> FLOAT_CLOCK_HOURS = row(
            "float-clock-hours",
            "Float clock",
            Reach.HISTORY,
            Range.decimal(0.01, 1000).orOff(),
            0.0,
            "The game loop keeps its time in a 32-bit float, and has been running for this many hours.");
    public static final Setting<Double> FRAME_JITTER_MS = row(
            "frame-jitter-ms",
            "Jitter",
            Reach.FRAMES,
            Range.decimal(0, 50),
            0.0,
            "Each frame is up to this many milliseconds longer or shorter, by the seed.");
    public static final Setting<Double> STALL_MS = row(
            "stall-ms",
            "Stall",
            Reach.FRAMES,
            Range.decimal(0, 5000),
            0.0,
            "One frame takes this many milliseconds longer.");
    public static final Setting<Double> STALL_AT =
            row("stall-at", "Stall at", Reach.FRAMES, MOMENT, 1.0, "When the stall starts, in seconds.");
    public static final Setting<Double> PAUSE_MS = row(
            "pause-ms",
            "Pause",
            Reach.FRAMES,
            Range.decimal(0, 10_000),
            0.0,
            "The game is paused for this many milliseconds while frames go on.");
    public static final Setting<Double> PAUSE_AT =
            row("pause-at", "Pause at", Reach.FRAMES, MOMENT, 1.0, "When the pause starts, in seconds.");
    public static final Setting<Boolean> PAUSE_HOLD = row(
            "pause-hold",
            "Hold in a pause",
            Reach.SIDE,
            ON_OFF,
            true,
            "Whether alpha holds while ticks stop; without it actors replay their last step.");
    public static final Setting<Double> LATE_TICKS_MS = row(
            "late-ticks-ms",
            "Late ticks",
            Reach.FRAMES,
            Range.decimal(0, 500),
            0.0,
            "Once a second, ticks are held up for this many milliseconds on their way to the view.");
    public static final Setting<Double> MAX_CATCH_UP = row(
            "max-catch-up",
            "Max catch-up",
            Reach.SIDE,
            Range.whole(1, 100).orOff(),
            0.0,
            "The most ticks that one frame runs; the rest of the time is dropped.");
    public static final Setting<Double> DELAY_TICKS = row(
            "delay-ticks",
            "Delay",
            Reach.SIDE,
            Range.whole(0, 120),
            0.0,
            "Draws this many ticks further behind, from a buffer, which hides late ticks.");

    public static final Setting<Double> PLAYBACK_JITTER_MS = row(
            "playback-jitter-ms",
            "Playback jitter",
            Reach.SIDE,
            Range.decimal(0, 500),
            0.0,
            "The clock that plays the buffer is set from the network, and is up to this many milliseconds late.");
    public static final Setting<Double> STANDING_LIMIT = row(
            "standing-limit",
            "Standing limit",
            Reach.MEASURES,
            Range.decimal(0, 1000),
            0.02,
            "A standing actor that moves more than this many units on a frame counts as jitter.");

    /** All that a designer tunes about a hit. */
    public static final List<Setting<?>> OF_HITS = List.of(
            HITSTOP_MS,
            HITSTOP_HEAVY_MS,
            HITSTOP_KILL_MS,
            HITSTOP_VICTIM_MS,
            HITSTOP_EASE_MS,
            VICTIM_SHAKE,
            VICTIM_SHAKE_HEAVY,
            VICTIM_SHAKE_KILL,
            CAMERA_SHAKE,
            CAMERA_SHAKE_HEAVY,
            CAMERA_SHAKE_KILL,
            HITSTOP_MODE);

    private final String name;
    private final String label;
    private final Reach reach;
    private final Domain<T> domain;
    private final T defaultValue;
    private final String help;

    private Setting(String name, String label, Reach reach, Domain<T> domain, T defaultValue, String help) {
        this.name = name;
        this.label = label;
        this.reach = reach;
        this.domain = domain;
        this.defaultValue = defaultValue;
        this.help = help;
    }

    private static <T> Setting<T> row(
            String name, String label, Reach reach, Domain<T> domain, T defaultValue, String help) {
        Setting<T> setting = new Setting<>(name, label, reach, domain, defaultValue, help);
        TABLE.add(setting);
        return setting;
    }

    private static <E extends Enum<E>> Setting<E> choice(String name, String label, E defaultValue, String help) {
        return row(name, label, Reach.SIDE, Choice.of(defaultValue.getDeclaringClass()), defaultValue, help);
    }

    public static List<Setting<?>> all() {
        return Collections.unmodifiableList(TABLE);
    }

    public static Optional<Setting<?>> named(String name) {
        return TABLE.stream().filter(setting -> setting.name.equals(name)).findFirst();
    }

    public String name() {
        return name;
    }

    /** What the window calls it: beside its control, in an error and in Undo. */
    public String label() {
        return label;
    }

    public Reach reach() {
        return reach;
    }

    /** Whether A and B always have the same value. */
    public boolean shared() {
        return reach != Reach.SIDE && reach != Reach.HISTORY;
    }

    public Domain<T> domain() {
        return domain;
    }

    public T defaultValue() {
        return defaultValue;
    }

    public String help() {
        return help;
    }

    @Override
    public String toString() {
        return name;
    }
}
