package lerpscope.paint.game;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.Attack;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Follows an actor where the settings give no camera that does. It is damped, so that the actor's jitter shows against
 * it; it stops while the actor is frozen; and it pulls back to show both ends of a blink or dash. Only the pulling back
 * looks ahead, so a key that changes where the actor will walk does not move it.
 */
public final class TrackingCamera {
    /** The units across and down that are always in view. */
    public static final Vec SPAN = new Vec(8, 7);

    private static final double DAMPING_SECONDS = 0.16;

    /** The actor is never further from the middle than this share of the view. */
    private static final double LEASH = 0.38;

    /** The camera cuts with a longer stride that is no blink or dash, such as that to a new floor. */
    private static final double CUT_UNITS = 9;

    /** It leans towards the actor's last opponent while that is nearer than this. */
    private static final double OPPONENT_UNITS = 8;

    private static final double PULL_BACK_SECONDS = 0.7;
    private static final double STILL_BEFORE_SECONDS = 0.3;
    private static final double STILL_AFTER_SECONDS = 1.5;

    /** A player who has blinked once is likely to try again. */
    private static final double WIDE_AFTER_SECONDS = 6;

    /** One tick of a blink or dash, which began at {@code from}. */
    private record FastMove(double seconds, int epoch, Vec from, Vec to) {
        double weightAt(double now, double secondsAfter) {
            double outside = Math.max(seconds - STILL_BEFORE_SECONDS - now, now - seconds - secondsAfter);
            return Easing.smooth(Easing.progress(outside, PULL_BACK_SECONDS, 0));
        }
    }

    private final GameWorld world;
    private final Track track;
    private final Points centres;
    private final List<FastMove> fastMoves = new ArrayList<>();

    /** The time of each sample, less all freezes before it. */
    private final double[] clock;

    /** @param pullsBack false where A and B may not agree on what is a blink, and would be shown at different sizes */
    public TrackingCamera(GameWorld world, Track track, boolean pullsBack) {
        this.world = world;
        this.track = track;
        centres = new Points(track.samples());
        clock = new double[track.samples()];
        FrameTimeline timeline = world.recording().timeline();
        List<Attack> hits = world.recording().history().fight().hits().stream()
                .filter(hit ->
                        hit.attacker().equals(track.name()) || hit.victim().equals(track.name()))
                .toList();
        int nextHit = 0;
        Optional<Track> opponent = Optional.empty();
        Vec aim = placeOf(track, 0);
        Vec centre = aim;
        centres.add(centre);
        for (int sample = 1; sample < track.samples(); sample++) {
            int frame = track.actor().firstFrame() + sample;
            double seconds = track.frozen().get(sample) ? 0 : timeline.lengthNanos(frame) / 1e9;
            clock[sample] = clock[sample - 1] + seconds;
            for (; nextHit < hits.size() && hits.get(nextHit).tick() <= timeline.newestTick()[frame]; nextHit++) {
                Attack hit = hits.get(nextHit);
                opponent = world.recording()
                        .track(hit.victim().equals(track.name()) ? hit.attacker() : hit.victim(), frame);
            }
            if (pullsBack) {
                noteFastMoves(sample);
            }
            Vec stride = placeOf(track, sample).minus(placeOf(track, sample - 1));
            if (stride.length() > CUT_UNITS * world.unit() && !justMovedFast(sample)) {
                aim = aim.plus(stride);
                centre = centre.plus(stride);
            }
            // Two stages, so that the camera's speed has no steps either.
            double share = 1 - Math.exp(-seconds / DAMPING_SECONDS);
            aim = aim.towards(target(sample, opponent), share);
            centre = centre.towards(aim, share);
            centres.add(centre);
        }
    }

    private Vec placeOf(Track actor, int sample) {
        return world.plane().flatten(world.unshaken(actor, sample));
    }

    private Vec target(int sample, Optional<Track> opponent) {
        int frame = track.actor().firstFrame() + sample;
        Vec own = placeOf(track, sample);
        return opponent.filter(other -> other.actor().isOn(frame))
                .map(other -> placeOf(other, frame - other.actor().firstFrame()))
                .map(other -> own.towards(
                        other,
                        Easing.progress(own.distanceTo(other) / world.unit(), OPPONENT_UNITS, OPPONENT_UNITS / 2) / 2))
                .orElse(own);
    }

    private void noteFastMoves(int sample) {
        TickLog log = track.actor().log();
        int[] entries = track.actor().newestEntry();
        for (int entry = entries[sample - 1] + 1; entry <= entries[sample]; entry++) {
            if (log.has(entry, Events.TELEPORT | Events.DASH) && !log.has(entry, Events.LOAD)) {
                int start = entry - 1;
                while (start > 0 && log.has(start, Events.DASH) && log.has(start + 1, Events.DASH)) {
                    start--;
                }
                fastMoves.add(new FastMove(
                        clock[sample],
                        epochOf(sample),
                        world.plane().flatten(log.positions().get(start)),
                        world.plane().flatten(log.positions().get(entry))));
            }
        }
    }

    private boolean justMovedFast(int sample) {
        if (fastMoves.isEmpty()) {
            return false;
        }
        FastMove last = fastMoves.get(fastMoves.size() - 1);
        return last.epoch == epochOf(sample) && last.weightAt(clock[sample], STILL_AFTER_SECONDS) == 1;
    }

    private int epochOf(int sample) {
        return world.recording().timeline().epoch()[track.actor().firstFrame() + sample];
    }

    /** At a zoom above 1 it is closer. Before the actor appears and after it has gone, the camera waits. */
    public Viewport on(int frame, double zoom) {
        int sample = sampleOn(frame);
        Vec span = SPAN.times(world.unit() / zoom);
        Vec centre = leashedCentre(sample, span);
        Vec topLeft = centre;
        Vec bottomRight = centre;
        for (FastMove move : fastMoves) {
            double weight = move.weightAt(clock[sample], STILL_AFTER_SECONDS);
            if (weight > 0 && move.epoch == epochOf(sample)) {
                topLeft = least(topLeft, centre.towards(least(move.from, move.to), weight));
                bottomRight = most(bottomRight, centre.towards(most(move.from, move.to), weight));
            }
        }
        return new Viewport(world.plane(), topLeft.towards(bottomRight, 0.5), span.plus(bottomRight.minus(topLeft)));
    }

    /**
     * For play by hand, where a blink gives no warning and swinging over to it would be a cut. The camera stays on the
     * actor, and after a blink or dash keeps far enough back for the next.
     */
    public Viewport whilePlayed(int frame, double zoom) {
        int sample = sampleOn(frame);
        Vec usual = SPAN.times(world.unit() / zoom);
        Vec span = usual;
        for (FastMove move : fastMoves) {
            Vec extent = most(move.from, move.to).minus(least(move.from, move.to));
            span = most(span, usual.towards(extent.times(1 / LEASH), move.weightAt(clock[sample], WIDE_AFTER_SECONDS)));
        }
        return new Viewport(world.plane(), leashedCentre(sample, span), span);
    }

    private int sampleOn(int frame) {
        return Math.max(0, Math.min(track.samples() - 1, frame - track.actor().firstFrame()));
    }

    private Vec leashedCentre(int sample, Vec span) {
        Vec place = placeOf(track, sample);
        return most(place.minus(span.times(LEASH)), least(place.plus(span.times(LEASH)), centres.get(sample)));
    }

    private static Vec least(Vec one, Vec other) {
        return new Vec(Math.min(one.x(), other.x()), Math.min(one.y(), other.y()));
    }

    private static Vec most(Vec one, Vec other) {
        return new Vec(Math.max(one.x(), other.x()), Math.max(one.y(), other.y()));
    }
}
