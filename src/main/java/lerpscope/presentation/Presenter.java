package lerpscope.presentation;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import lerpscope.guard.Workers;
import lerpscope.presentation.clock.Clock;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Track;
import lerpscope.settings.Settings;

/** Draws a tick history under some settings. It is a pure function of the two. */
public final class Presenter {
    /** The two positions that each of an actor's samples blended between. */
    public record Ends(Points from, Points to) {}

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
        return new Recording(
                history,
                tracks,
                PresentationFactory.camera(settings)
                        .path(tracks, history.timeline().size()));
    }

    /** Draws one actor alone. */
    public Track track(Actor actor) {
        int samples = actor.samples();
        Track track = new Track(actor, new Points(samples), new float[samples], new float[samples], new BitSet());
        ActorPresenter presenter = presenterOf(actor);
        for (int sample = 0; sample < samples; sample++) {
            presenter.step(sample);
            track.drawn().add(history.precision().round(presenter.drawn));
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
        ActorPresenter presenter = presenterOf(actor);
        for (int sample = 0; sample < actor.samples(); sample++) {
            presenter.step(sample);
            ends.from.add(presenter.interpolator.previous);
            ends.to.add(presenter.interpolator.next);
        }
        return ends;
    }

    private ActorPresenter presenterOf(Actor actor) {
        return new ActorPresenter(actor, history.timeline(), shared, settings, tickNanos);
    }
}
