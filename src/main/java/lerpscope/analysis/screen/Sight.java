package lerpscope.analysis.screen;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.function.Predicate;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.Segments;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import org.jspecify.annotations.Nullable;

/** Looks at the tracks of one recording as the player does: against the ground, on the screen, and as they turn. */
public final class Sight {
    /** A turn is a blur from this many degrees a second on, where neither the eye nor the file can tell its way. */
    private static final double BLUR_DEGREES_A_SECOND = 1500;

    /** A marked event is drawn within this many seconds, behind a buffer too. */
    private static final double EVENT_SECONDS = 0.25;

    /** Where sprite and camera are each rounded, steady moves on the screen differ by two pixels, which this lets by. */
    private static final double ROUNDED_TWICE = 1.2;

    private static final int LARGEST_ZOOM = 8;

    private static final int MEANT_EVENTS = Events.TELEPORT | Events.SPAWN | Events.LOAD | Events.DASH | Events.HIT;

    private final Recording recording;
    private final FrameLengths frames;
    private final ScreenScale scale;

    public Sight(Recording recording, double timeUnitSeconds) {
        this.recording = recording;
        frames = FrameLengths.of(recording.timeline(), timeUnitSeconds);
        scale = new ScreenScale(recording, frames);
    }

    public ScreenScale scale() {
        return scale;
    }

    public Jitter ofActor(Track track, Quantization rounding, Segments segments) {
        Motion motion = motion(track, track.drawn(), rounding.hiddenUnit(), unseen(track, segments), scale.of(track));
        Jitter jitter =
                Jitter.of(motion, Jitter.Subject.ACTOR, rounding.pixelGrid(), isMeant(track, segments), recording);
        // A sprite that flips while its body stays put is drawn so, however the log was rounded.
        return rounding.isSnapped() || flipsAlone(track, jitter) ? jitter : withFlickersInDoubt(jitter);
    }

    public Jitter ofCamera(Track camera, Quantization rounding, Segments segments) {
        double pixelsPerUnit = scale.ofGround();
        Motion motion = motion(camera, camera.drawn(), rounding.hiddenUnit(), new BitSet(), sample -> pixelsPerUnit);
        return Jitter.of(motion, Jitter.Subject.VIEW, 0, isMeant(camera, segments), recording)
                .reread(episode ->
                        episode.isFault() && followsAHit(episode) ? Episode.Reading.MEANT : episode.reading());
    }

    /** The track's points are degrees, and so many of them move the picture by a pixel. */
    public Jitter ofTurns(Track turning, double degreesAPixel, Quantization rounding, Segments segments) {
        BitSet unseen = unseen(turning, segments);
        Motion motion = motion(turning, turning.drawn(), rounding.positionUnit(), unseen, sample -> 1 / degreesAPixel);
        int reach = frames.framesIn(Tolerances.LONGEST_SWEEP_SECONDS);
        IntPredicate isFast = sample -> turning.stride(sample) > BLUR_DEGREES_A_SECOND * motion.frameSeconds(sample);
        for (int sample : Indexes.where(reach, turning.samples(), isFast)) {
            if (2 * Indexes.count(sample - reach, sample, isFast) > reach) {
                unseen.set(sample - reach, sample + 2);
            }
        }
        return Jitter.of(motion, Jitter.Subject.TURN, 0, isMeant(turning, segments), recording);
    }

    /**
     * At the pixels that the file gives, or else at its offset from the camera; empty where it has neither.
     *
     * @param camera how the camera's position is rounded, if the file has one
     */
    public Optional<Jitter> onScreen(
            Track track, Quantization rounding, Segments segments, Jitter inWorld, @Nullable Quantization camera) {
        Points pixels = track.onScreen().pixels();
        Points cameraPath = recording.camera();
        BitSet unseen = inWorld.motion().hidden();
        if (pixels != null) {
            double grid = Math.max(
                    gridOf(pixels),
                    Math.max(rounding.pixelGrid(), camera == null ? 0 : camera.pixelGrid())
                            * (scale.isEstimated() ? 1 : scale.ofGround()));
            Motion motion = motion(track, pixels, camera == null ? grid : ROUNDED_TWICE * grid, unseen, sample -> 1);
            return Optional.of(Jitter.of(motion, Jitter.Subject.VIEW, grid, isMeant(track, segments), recording));
        }
        if (cameraPath == null || camera == null) {
            return Optional.empty();
        }
        if (!cameraPath.movesWithin(track.actor().firstFrame(), track.actor().endFrame())) {
            return Optional.of(inWorld);
        }
        Motion motion = motion(
                track,
                track.drawn().minus(cameraPath, track.actor().firstFrame()),
                rounding.hiddenUnit() + camera.hiddenUnit(),
                unseen,
                inWorld.motion().pixelsPerUnit());
        double grid = Math.max(rounding.pixelGrid(), camera.pixelGrid());
        Jitter jitter = Jitter.of(motion, Jitter.Subject.VIEW, grid, isMeant(track, segments), recording);
        boolean gameRounds = rounding.isSnapped() || rounding.positionUnit() < grid;
        return Optional.of(gameRounds ? jitter : withFlickersInDoubt(jitter));
    }

    private boolean flipsAlone(Track track, Jitter jitter) {
        Actor actor = track.actor();
        int reach = frames.framesIn(MoveErrors.REACH_SECONDS);
        List<Jolt> flips = jitter.episodes().stream()
                .filter(episode -> episode.shape() == Episode.Shape.FLICKER)
                .flatMap(episode -> episode.jolts().stream())
                .toList();
        Predicate<Jolt> bodyStaysPut = flip -> !Indexes.any(
                Math.max(1, flip.peak() - reach),
                flip.peak() + 1,
                sample -> actor.simulated(sample)
                                .minus(actor.simulated(sample - 1))
                                .dot(flip.shift())
                        != 0);
        return actor.hasTicks() && 2 * flips.stream().filter(bodyStaysPut).count() > flips.size();
    }

    /** A log that is rounded throughout flips in the same way, whatever the game drew. */
    private static Jitter withFlickersInDoubt(Jitter jitter) {
        return jitter.reread(
                episode -> episode.shape() == Episode.Shape.FLICKER ? Episode.Reading.UNCLEAR : episode.reading());
    }

    private Motion motion(
            Track track, Points positions, double unit, BitSet unseen, IntToDoubleFunction pixelsPerUnit) {
        return new Motion(positions, track.actor().firstFrame(), frames, unit, unseen, pixelsPerUnit);
    }

    /** What is not looked at: the hidden samples, and the shake of a marked hit. Neither counts as judged. */
    private static BitSet unseen(Track track, Segments segments) {
        BitSet unseen = (BitSet) track.onScreen().hidden().clone();
        segments.intervals(Interval.Kind.HIT_SHAKE).forEach(shake -> unseen.set(shake.from(), shake.until()));
        return unseen;
    }

    /** A marked event, or the hold of a hitstop or pause and the jump out of it. */
    private Predicate<Jolt> isMeant(Track track, Segments segments) {
        int reach = frames.framesIn(EVENT_SECONDS);
        IntPredicate isMarked = sample -> Events.has(track.actor().events(sample), MEANT_EVENTS);
        IntPredicate isHeld = sample -> segments.isStopped(sample) && track.stride(sample) == 0;
        // A game may mark a server's corrections as teleports, and the player is pulled back all the same.
        IntPredicate isTeleport = sample -> track.actor().events(sample) == Events.TELEPORT;
        Predicate<Jolt> pullsBack =
                jolt -> jolt.along(track.movement(Math.max(1, jolt.from() - 2))) < -SuddenShift.SAME_WAY
                        && Indexes.any(jolt.from(), jolt.until(), isTeleport);
        return jolt -> (track.stride(jolt.peak()) > 0
                        && !pullsBack.test(jolt)
                        && Indexes.any(Math.max(0, jolt.from() - reach), jolt.until(), isMarked))
                || Indexes.any(Math.max(1, jolt.from() - reach), jolt.until(), isHeld);
    }

    /** How many of the screen's pixels make one of the game's, as where a small picture is scaled up; 0 for fractions. */
    private static double gridOf(Points pixels) {
        if (!pixels.areWhole()) {
            return 0;
        }
        int grid = LARGEST_ZOOM;
        while (grid > 1 && !movesByMultiples(pixels, grid)) {
            grid--;
        }
        return grid;
    }

    private static boolean movesByMultiples(Points pixels, int grid) {
        return !Indexes.any(
                1,
                pixels.size(),
                sample -> pixels.movementAlong(0, sample) % grid != 0 || pixels.movementAlong(1, sample) % grid != 0);
    }

    /** Whether a short shake of the camera starts with a hit that is marked on any actor. */
    private boolean followsAHit(Episode shake) {
        int[] ticks = recording.timeline().newestTick();
        int earliest = ticks[Math.max(0, shake.from() - frames.framesIn(EVENT_SECONDS))];
        // A smaller error the same way, just before it, is taken into the first jolt, so that its start is too early.
        int latest = ticks[shake.jolts().get(0).peak()];
        return shake.until() - shake.from() < frames.framesIn(Intent.BURST_SECONDS)
                && Arrays.stream(recording.history().ticksWith(Events.HIT))
                        .anyMatch(tick -> tick >= earliest && tick <= latest);
    }
}
