package lerpscope.replay;

import java.util.List;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.clock.TickClock;
import lerpscope.guard.UserError;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.TickHistory;
import lerpscope.settings.CameraMode;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** A recording's own ticks and frame times, made ready to be drawn again. */
public final class Replay {
    /** The range of the delay setting. */
    private static final int LONGEST_DELAY_TICKS = 120;

    private final TickHistory history;
    private final RunnerLog runner;
    private final ReplayCamera camera;
    private final int delayTicks;

    private Replay(TickHistory history, RunnerLog runner, ReplayCamera camera, int delayTicks) {
        this.camera = camera;
        this.history = history;
        this.runner = runner;
        this.delayTicks = delayTicks;
    }

    /** Refuses a recording without simulated positions, or with too few ticks to fit their rate. */
    public static Replay of(RecordingAnalyzer analyzer) {
        Recording recording = analyzer.recording();
        for (Actor actor : recording.history().actors()) {
            if (!actor.hasTicks()) {
                throw new UserError("It cannot be replayed: " + actor.name()
                        + " has no simulated positions. Record tick, sim_x and sim_y too.");
            }
        }
        TickClock clock = analyzer.clock()
                .orElseThrow(() -> new UserError(
                        "It cannot be replayed: too few ticks arrive to tell their rate. Give it with --tick-rate."));
        FrameTimeline old = recording.timeline();
        RunnerLog runner = RunnerFit.of(analyzer, clock);
        List<Actor> actors = analyzer.eachTrack(TickFill::of);
        ReplayCamera camera = ReplayCamera.of(recording);
        FrameTimeline timeline =
                new FrameTimeline(old.numbers(), old.timeNanos(), old.newestTick(), old.epoch(), runner);
        TickHistory history = new TickHistory(
                timeline,
                actors,
                recording.history().precision(),
                recording.history().omissions(),
                recording.history().vitals());
        return new Replay(history, runner, camera, Math.min(LONGEST_DELAY_TICKS, leastDelay(actors, runner)));
    }

    /** The most ticks by which the runner is ever ahead of what has reached an actor. */
    private static int leastDelay(List<Actor> actors, RunnerLog runner) {
        int delay = 0;
        for (Actor actor : actors) {
            for (int sample = 0; sample < actor.samples(); sample++) {
                delay = Math.max(delay, runner.dueTick()[actor.firstFrame() + sample] - actor.tick(sample));
            }
        }
        return delay;
    }

    /** Whether a setting changes a replay. The others belong to the simulation, which the file fixes. */
    public static boolean takes(Setting<?> setting) {
        return setting.reach() == Setting.Reach.SIDE
                && !setting.equals(Setting.MAX_CATCH_UP)
                && !setting.equals(Setting.HUD);
    }

    /** With a fitted runner log, missing ticks filled and teleports marked. */
    public TickHistory history() {
        return history;
    }

    /** The settings that draw this recording correctly. */
    public Settings defaults() {
        // A shared clock would not hear of the time that the game dropped in a stall; the runner's own leftover does.
        return Settings.DEFAULTS
                .with(Setting.CLOCK, ClockKind.ACCUMULATOR)
                .with(Setting.TELEPORT_SIGNAL, true)
                .with(Setting.HITSTOP_MS, 0.0)
                .with(Setting.CAMERA, camera.follows() ? CameraMode.DRAWN : CameraMode.FIXED)
                .with(Setting.DELAY_TICKS, (double) delayTicks);
    }

    /** How far behind the simulation these settings draw: one tick for the blend, and the buffer. */
    public double delayMillis(Settings settings) {
        return (1 + settings.whole(Setting.DELAY_TICKS)) * runner.tickNanos() / 1e6;
    }

    /** The same actors, in the same order, on the same frames. */
    public Recording draw(Settings settings) {
        return camera.on(new Presenter(history, settings).recording(), settings.get(Setting.CAMERA));
    }
}
