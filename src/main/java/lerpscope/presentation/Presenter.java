package lerpscope.presentation;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import lerpscope.guard.Workers;
import lerpscope.presentation.blend.CutRules;
import lerpscope.presentation.clock.Clock;
import lerpscope.recording.Actor;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Draws a tick history under some settings. It is a pure function of the two. */
public final class Presenter {
    /** The two positions that each of an actor's samples blended between. */
    public record Ends(Points from, Points to) {}

    /** The camera on each frame. It has no rotations unless it turns. */
    public record CameraPath(Points positions, @Nullable Rotations rotations) {}

    private final TickHistory history;
    private final Settings settings;
    private final SharedFrameState shared;
    private final double tickNanos;

    /** The history must have a runner log, and ticks for each actor. */
    public Presenter(TickHistory history, Settings settings) {
        RunnerLog runner = requireNonNull(history.timeline().runner(), "a tick history needs a runner log to be drawn");
        this.history = history;
        this.settings = settings;
        shared = SharedFrameState.of(history, runner, settings);
        tickNanos = runner.tickNanos();
    }

    public Recording recording() {
        List<Track> tracks = Workers.map(history.actors(), this::track);
        CameraPath camera = camera(tracks.get(history.leadActor()));
        return new Recording(history, tracks, camera.positions, camera.rotations);
    }

    /** The camera of these settings, when it follows a track that they drew. */
    public CameraPath camera(Track target) {
        // A camera that is never told of a cut blends its target's ticks straight through it.
        Track followed = settings.get(Setting.CAMERA_CUT) ? target : track(target.actor(), CutRules.NONE);
        int frames = history.timeline().size();
        return new CameraPath(
                PresentationFactory.camera(settings).path(followed, frames),
                PresentationFactory.viewTurn(settings)
                        .map(turn -> turn.path(followed, frames))
                        .orElse(null));
    }

    /** Draws one actor alone. */
    public Track track(Actor actor) {
        return track(actor, new CutRules(settings));
    }

    private Track track(Actor actor, CutRules cutRules) {
        int samples = actor.samples();
        Rotations simulated = actor.log().rotations();
        Rotations rotations = simulated == null ? null : simulated.emptyCopy(samples);
        Track track = new Track(
                actor,
                new Points(samples),
                new float[samples],
                new float[samples],
                new BitSet(),
                rotations,
                OnScreen.unknown());
        ActorPresenter presenter = presenterOf(actor, cutRules);
        for (int sample = 0; sample < samples; sample++) {
            presenter.step(sample);
            track.drawn().add(history.precision().round(presenter.drawn.position()));
            if (rotations != null) {
                presenter.drawn.facing().addTo(rotations);
            }
            track.alpha()[sample] = (float) Clock.drawnAlpha(presenter.rawAlpha);
            track.rawAlpha()[sample] = (float) presenter.rawAlpha;
            if (presenter.frozen) {
                track.frozen().set(sample);
            }
        }
        return track;
    }

    public Ends ends(Actor actor) {
        Ends ends = new Ends(new Points(actor.samples()), new Points(actor.samples()));
        ActorPresenter presenter = presenterOf(actor, new CutRules(settings));
        for (int sample = 0; sample < actor.samples(); sample++) {
            presenter.step(sample);
            ends.from.add(presenter.interpolator.previous.position());
            ends.to.add(presenter.interpolator.next.position());
        }
        return ends;
    }

    private ActorPresenter presenterOf(Actor actor, CutRules cutRules) {
        return new ActorPresenter(actor, history.timeline(), shared, settings, cutRules, tickNanos);
    }
}
