package lerpscope.replay;

import java.util.List;
import java.util.Map;
import java.util.Set;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.camera.CameraTargets;
import lerpscope.analysis.clock.TickClock;
import lerpscope.guard.UserError;
import lerpscope.guard.Workers;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Actor;
import lerpscope.recording.Attack;
import lerpscope.recording.EngineLabel;
import lerpscope.recording.Fight;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Track;
import lerpscope.settings.CameraMode;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.ClockKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;

/** A recording's own ticks and frame times, made ready to be drawn again. */
public final class Replay {
    /** The range of the delay setting. */
    private static final int LONGEST_DELAY_TICKS = 120;

    /** A file has its own tick runner, and no orbs. */
    private static final Set<Setting<?>> NEED_THE_SIMULATION = Set.of(Setting.MAX_CATCH_UP, Setting.HUD);

    private final TickHistory history;
    private final RunnerLog runner;
    private final List<ReplayActor> actors;
    private final Settings defaults;
    private final List<Attack> loggedHits;
    private final ReplayCamera camera;
    private final EngineLabel madeWith;
    private final List<Track> otherCameras;

    private Replay(RecordingAnalyzer analyzer, RunnerLog runner) {
        Recording recording = analyzer.recording();
        this.runner = runner;
        madeWith = recording.madeWith();
        actors = analyzer.eachTrack(analysis -> ReplayActor.of(analysis, analyzer));
        FrameTimeline old = recording.timeline();
        history = new TickHistory(
                new FrameTimeline(old.numbers(), old.timeNanos(), old.newestTick(), old.epoch(), runner),
                actors.stream().map(ReplayActor::filled).toList(),
                recording.history().precision(),
                recording.history().omissions(),
                recording.history().vitals(),
                recording.history().fight());
        loggedHits = RecordedHits.loggedIn(history);
        int target = targetOf(recording);
        boolean turns = recording.cameraRotations() != null;
        // A shared clock would not hear of the time that the game dropped in a stall; the runner's own leftover does.
        defaults = Settings.DEFAULTS
                .with(Setting.CLOCK, ClockKind.ACCUMULATOR)
                .with(Setting.TELEPORT_SIGNAL, true)
                .with(Setting.HITSTOP_MS, 0.0)
                .with(Setting.CAMERA, target >= 0 ? CameraMode.DRAWN : CameraMode.FIXED)
                .with(Setting.CAMERA_TURN, turns ? CameraTurn.DRAWN : CameraTurn.OFF)
                .with(Setting.DELAY_TICKS, (double)
                        Math.min(LONGEST_DELAY_TICKS, leastDelay(history.actors(), runner)));
        Presenter correct = new Presenter(history, defaults);
        ReplayCamera.Followed followed = target < 0 ? null : followed(target, correct);
        // A camera that only turns has no path to tell its target by.
        ReplayCamera.Followed turnedWith =
                followed == null && turns ? followed(history.leadActor(), correct) : followed;
        CameraRepair repair = new CameraRepair(analyzer, correct, runner.tickNanos());
        camera = new ReplayCamera(recording, followed, turnedWith, repair);
        otherCameras = recording.otherCameras().stream()
                .map(other -> mended(other, recording.seenThrough(other), correct, repair))
                .toList();
    }

    /** A further camera loses its faults as the main one does, and the settings put none into it. */
    private Track mended(Track other, Recording view, Presenter correct, CameraRepair repair) {
        int target = targetOf(view);
        ReplayCamera.Followed followed = target < 0 ? null : followed(target, correct);
        return new ReplayCamera(view, followed, followed, repair).asTrack(other);
    }

    /** The index of the track that a recording's camera follows; -1 for none. */
    private static int targetOf(Recording recording) {
        return recording
                .cameraTrack()
                .flatMap(track -> CameraTargets.of(recording, track).usualTarget())
                .map(recording.tracks()::indexOf)
                .orElse(-1);
    }

    private ReplayCamera.Followed followed(int index, Presenter correct) {
        ReplayActor actor = actors.get(index);
        return new ReplayCamera.Followed(index, actor.recorded(), actor.draw(correct), delayMillis(defaults) * 1e6);
    }

    /** Refuses a recording without simulated positions, or with too few ticks to fit their rate. */
    public static Replay of(RecordingAnalyzer analyzer) {
        Recording recording = analyzer.recording();
        if (!recording.tracks().stream().allMatch(recording::shows)) {
            return of(analyzer.of(recording.withoutStandIn()));
        }
        for (Actor actor : recording.history().actors()) {
            if (!actor.hasTicks()) {
                throw new UserError("It cannot be replayed: " + actor.name()
                        + " has no simulated positions. Record tick, sim_x and sim_y too.");
            }
        }
        TickClock clock = analyzer.clock()
                .orElseThrow(() -> new UserError(
                        "It cannot be replayed: too few ticks arrive to tell their rate. Give it with --tick-rate."));
        return new Replay(analyzer, RunnerFit.of(analyzer, clock));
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
        return setting.reach() == Setting.Reach.SIDE && !NEED_THE_SIMULATION.contains(setting);
    }

    /** With a fitted runner log, missing ticks filled and teleports marked. */
    public TickHistory history() {
        return history;
    }

    /** The settings that draw this recording correctly. */
    public Settings defaults() {
        return defaults;
    }

    /** How far behind the simulation these settings draw: one tick for the blend, and the buffer. */
    public double delayMillis(Settings settings) {
        return (1 + settings.whole(Setting.DELAY_TICKS)) * runner.tickNanos() / 1e6;
    }

    /** Those of the file's hit events. */
    public List<Attack> loggedHits() {
        return loggedHits;
    }

    public Recording draw(Settings settings) {
        return draw(settings, loggedHits);
    }

    /** The same actors, in the same order, on the same frames. */
    public Recording draw(Settings settings, List<Attack> hits) {
        Fight fight = RecordedHits.fightOf(hits, history.actors());
        List<ReplayActor> fighting =
                actors.stream().map(actor -> actor.in(fight)).toList();
        TickHistory fought = history.withActors(
                        fighting.stream().map(ReplayActor::filled).toList())
                .withFight(fight);
        Presenter presenter = new Presenter(fought, settings);
        List<Track> tracks = Workers.map(fighting, actor -> actor.draw(presenter));
        Presenter.CameraPath simulated = presenter.camera(tracks.get(history.leadActor()));
        TickHistory drawn = fought.withActors(tracks.stream().map(Track::actor).toList());
        return presenter.seen(new Recording(
                drawn,
                tracks,
                camera.positions(presenter, tracks, settings, simulated.positions()),
                camera.rotations(presenter, tracks, settings, simulated.rotations()),
                Shakes.NONE,
                otherCameras,
                madeWith,
                Map.of()));
    }
}
