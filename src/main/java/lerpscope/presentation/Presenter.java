package lerpscope.presentation;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.guard.Workers;
import lerpscope.presentation.attachment.Mount;
import lerpscope.presentation.blend.CutRules;
import lerpscope.presentation.camera.Screen;
import lerpscope.presentation.clock.Clock;
import lerpscope.recording.Actor;
import lerpscope.recording.Attachment;
import lerpscope.recording.EngineLabel;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.RunnerLog;
import lerpscope.recording.Shakes;
import lerpscope.recording.TickHistory;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.PositionType;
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
    private final HitShakes shakes;
    private final double tickNanos;
    private final boolean inFloats;
    private final Map<String, Actor> actorsByName = new HashMap<>();

    /** The history must have a runner log, and ticks for each actor. */
    public Presenter(TickHistory history, Settings settings) {
        RunnerLog runner = requireNonNull(history.timeline().runner(), "a tick history needs a runner log to be drawn");
        this.history = history;
        this.settings = settings;
        shared = SharedFrameState.of(history, runner, settings);
        shakes = new HitShakes(history, shared.shownTick(), settings);
        tickNanos = runner.tickNanos();
        inFloats = settings.get(Setting.POSITION_TYPE) == PositionType.FLOAT;
        history.actors().forEach(actor -> actorsByName.put(actor.name(), actor));
    }

    public Recording recording() {
        List<Track> tracks = Workers.map(history.actors(), this::track);
        CameraPath camera = camera(tracks.get(history.leadActor()));
        return seen(new Recording(
                history,
                tracks,
                camera.positions,
                camera.rotations,
                Shakes.NONE,
                List.of(),
                EngineLabel.NONE,
                Map.of()));
    }

    /** The same recording as the player sees it: with the shakes that hits give its camera, and rounded to pixels. */
    public Recording seen(Recording drawn) {
        Points camera = drawn.camera();
        return onScreen(
                drawn.withCamera(camera == null ? null : shaken(camera, 0, shakes.ofCamera()), drawn.cameraRotations())
                        .withCameraShakes(shakes.ofCamera()));
    }

    /** The same recording with each actor's pixels, where the settings round to pixels and it has a camera. */
    private Recording onScreen(Recording drawn) {
        Points camera = drawn.camera();
        Optional<Screen> screen = PresentationFactory.screen(settings);
        if (camera == null || screen.isEmpty()) {
            return drawn;
        }
        List<Track> tracks =
                Workers.map(drawn.tracks(), track -> screen.get().show(track, camera, drawn.cameraRotations()));
        return drawn.withTracks(tracks);
    }

    /** The camera of these settings, when it follows a track that they drew. */
    public CameraPath camera(Track target) {
        // A camera that is never told of a cut blends its target's ticks straight through it.
        boolean cuts = settings.get(Setting.CAMERA_CUT);
        // Nor does any camera follow a victim's shake.
        Track followed = cuts && target.shakes().isEmpty()
                ? target
                : track(target.actor(), cuts ? new CutRules(settings) : new CutRules(settings).onlyAtTheStart());
        int frames = history.timeline().size();
        return new CameraPath(
                PresentationFactory.camera(settings, history.timeline()).path(followed, frames),
                PresentationFactory.cameraRotation(settings)
                        .map(turn -> turn.path(followed, frames))
                        .orElse(null));
    }

    /** Draws one actor alone. */
    public Track track(Actor actor) {
        Attachment attachment = actor.log().attachment();
        Actor parent = attachment == null ? null : actorsByName.get(attachment.parent());
        return attachment == null || parent == null
                ? shaken(track(actor, new CutRules(settings)))
                : attached(actor, track(parent), attachment.offset());
    }

    /** An attached actor is on the same frames as its parent, and shares its α, freezes and rotation. */
    private Track attached(Actor actor, Track parent, Vec offset) {
        Mount mount = PresentationFactory.mount(settings);
        Points drawn = new Points(actor.samples());
        for (int sample = 0; sample < actor.samples(); sample++) {
            drawn.add(stored(mount.place(parent, sample, offset)));
        }
        return parent.withActor(actor).withDrawn(drawn);
    }

    private Track shaken(Track track) {
        Shakes own = shakes.ofVictim(track.name());
        return track.withDrawn(shaken(track.drawn(), track.actor().firstFrame(), own))
                .withShakes(own);
    }

    private Points shaken(Points path, int firstFrame, Shakes by) {
        if (by.isEmpty()) {
            return path;
        }
        Points shaken = new Points(path.size());
        for (int index = 0; index < path.size(); index++) {
            shaken.add(stored(path.get(index).plus(by.at(history.timeline().timeNanos()[firstFrame + index]))));
        }
        return shaken;
    }

    private Vec stored(Vec position) {
        return history.precision().round(inFloats ? position.inFloats() : position);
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
                OnScreen.unknown(),
                new int[samples],
                Shakes.NONE);
        ActorPresenter presenter = presenterOf(actor, cutRules);
        for (int sample = 0; sample < samples; sample++) {
            presenter.step(sample);
            track.drawn().add(stored(presenter.drawn.position()));
            if (rotations != null) {
                presenter.drawn.facing().addTo(rotations);
            }
            track.alpha()[sample] = (float) Clock.drawnAlpha(presenter.rawAlpha);
            track.rawAlpha()[sample] = (float) presenter.rawAlpha;
            track.shownTicks()[sample] = presenter.shownTick;
            if (presenter.frozen) {
                track.frozen().set(sample);
            }
        }
        return track;
    }

    public Ends ends(Actor actor) {
        Ends ends = new Ends(new Points(actor.samples()), new Points(actor.samples()));
        Attachment attachment = actor.log().attachment();
        Vec lost = attachment == null
                ? Vec.ZERO
                : attachment.offset().minus(PresentationFactory.mount(settings).previousOffset(attachment.offset()));
        ActorPresenter presenter = presenterOf(actor, new CutRules(settings));
        for (int sample = 0; sample < actor.samples(); sample++) {
            presenter.step(sample);
            ends.from.add(presenter.interpolator.previous.position().minus(lost));
            ends.to.add(presenter.interpolator.next.position());
        }
        return ends;
    }

    private ActorPresenter presenterOf(Actor actor, CutRules cutRules) {
        return new ActorPresenter(actor, history, shared, settings, cutRules, tickNanos);
    }
}
