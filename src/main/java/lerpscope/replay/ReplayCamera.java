package lerpscope.replay;

import static java.util.Objects.requireNonNull;

import java.util.BitSet;
import java.util.List;
import java.util.function.IntFunction;
import lerpscope.analysis.channels.RotationTracks;
import lerpscope.presentation.Presenter;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Recording;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.CameraMode;
import lerpscope.settings.CameraTurn;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** The camera of a replay: the game's own without its faults, and then with any that the settings put in. */
final class ReplayCamera {
    /**
     * The actor that the camera goes with.
     *
     * @param index among the tracks
     * @param redrawn by the correct settings
     * @param cutNanos how long after its tick arrives a cut may still be under way
     */
    record Followed(int index, Track drawn, Track redrawn, double cutNanos) {
        /** Before its first frame and after its last, it counts as standing there. */
        int sampleOn(int frame) {
            return Math.max(
                    0, Math.min(drawn.samples() - 1, frame - drawn.actor().firstFrame()));
        }
    }

    private final FrameTimeline timeline;
    private final Precision precision;
    private final @Nullable Followed followed;
    private final @Nullable Followed turnedWith;
    private final @Nullable Points positions;
    private final @Nullable Rotations rotations;

    ReplayCamera(Recording recorded, @Nullable Followed followed, @Nullable Followed turnedWith, CameraRepair repair) {
        this.followed = followed;
        this.turnedWith = turnedWith;
        timeline = recorded.timeline();
        precision = recorded.history().precision();
        Points oldPositions = recorded.camera();
        positions = oldPositions == null
                ? null
                : repair.mended(oldPositions, followed == null ? null : positionOf(followed));
        Rotations oldRotations = recorded.cameraRotations();
        if (oldRotations == null) {
            rotations = null;
        } else {
            Points path = RotationTracks.pathOf(oldRotations);
            Points mended = repair.mended(path, turnedWith == null ? null : rotationOf(turnedWith));
            rotations = RotationPaths.alongShortArcs(
                    RotationPaths.turned(
                            oldRotations, frame -> mended.get(frame).minus(path.get(frame))),
                    timeline);
        }
    }

    private FollowedPath positionOf(Followed actor) {
        Points drawn = onEveryFrame(actor, actor.drawn.drawn());
        Points redrawn = onEveryFrame(actor, actor.redrawn.drawn());
        return new FollowedPath(drawn, redrawn, (was, is) -> redrawn.get(is).minus(drawn.get(was)), aroundCuts(actor));
    }

    private @Nullable FollowedPath rotationOf(Followed actor) {
        Rotations drawn = actor.drawn.rotations();
        Rotations redrawn = actor.redrawn.rotations();
        if (drawn == null || redrawn == null) {
            return null;
        }
        return new FollowedPath(
                onEveryFrame(actor, RotationTracks.pathOf(drawn)),
                onEveryFrame(actor, RotationTracks.pathOf(redrawn)),
                (was, is) -> drawn.get(actor.sampleOn(was)).turnTo(redrawn.get(actor.sampleOn(is))),
                aroundCuts(actor));
    }

    private Points onEveryFrame(Followed actor, Points ofSamples) {
        return Axes.points(timeline.size(), frame -> ofSamples.get(actor.sampleOn(frame)));
    }

    private BitSet aroundCuts(Followed followedActor) {
        Actor actor = followedActor.redrawn.actor();
        BitSet frames = new BitSet();
        for (int sample = 1; sample < actor.samples(); sample++) {
            if (Events.has(actor.events(sample), Events.TELEPORT | Events.LOAD)) {
                int frame = actor.firstFrame() + sample;
                int last = timeline.frameAt(timeline.seconds(frame) + followedActor.cutNanos / 1e9);
                // A camera that reads its target late is one more frame behind.
                frames.set(frame, Math.min(timeline.size(), Math.max(frame, last) + 2));
            }
        }
        return frames;
    }

    @Nullable
    Points positions(Presenter presenter, List<Track> tracks, Settings settings, @Nullable Points simulated) {
        boolean fixed = settings.get(Setting.CAMERA) == CameraMode.FIXED;
        Points mended = positions;
        Followed target = followed;
        if (target == null || mended == null) {
            return !fixed ? simulated : mended == null ? null : rounded(frame -> precision.round(mended.get(frame)));
        }
        if (fixed) {
            return simulated;
        }
        Points ofSettings = presenter.camera(tracks.get(target.index)).positions();
        int firstFrame = target.drawn.actor().firstFrame();
        return rounded(frame -> {
            int sample = target.sampleOn(frame);
            Vec redrawn = target.redrawn.drawn().get(sample);
            // Rounding the offset, and not the camera, keeps the target from flipping between two pixels.
            return ofSettings
                    .get(firstFrame + sample)
                    .plus(precision.round(mended.get(frame).minus(redrawn)));
        });
    }

    private Points rounded(IntFunction<Vec> positionOn) {
        return Axes.points(timeline.size(), frame -> precision.round(positionOn.apply(frame)));
    }

    @Nullable
    Rotations rotations(Presenter presenter, List<Track> tracks, Settings settings, @Nullable Rotations simulated) {
        Followed target = turnedWith;
        if (rotations == null || settings.get(Setting.CAMERA_TURN) == CameraTurn.OFF) {
            return simulated;
        }
        Rotations redrawn = target == null ? null : target.redrawn.rotations();
        Rotations ofSettings = target == null
                ? null
                : presenter.camera(tracks.get(target.index)).rotations();
        if (target == null || redrawn == null || ofSettings == null) {
            return rotations;
        }
        int firstFrame = target.drawn.actor().firstFrame();
        return RotationPaths.turned(
                rotations,
                frame -> redrawn.get(target.sampleOn(frame))
                        .turnTo(ofSettings.get(firstFrame + target.sampleOn(frame))));
    }

    /** The mended camera on the frames of a further camera's track. */
    Track asTrack(Track other) {
        int from = other.actor().firstFrame();
        int until = other.actor().endFrame();
        Points mended = requireNonNull(positions);
        return other.withDrawn(rounded(mended::get).slice(from, until))
                .withRotations(rotations == null ? null : rotations.slice(from, until));
    }
}
