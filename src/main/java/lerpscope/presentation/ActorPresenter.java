package lerpscope.presentation;

import lerpscope.presentation.blend.Arc;
import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.CutRules;
import lerpscope.presentation.blend.Facing;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;
import lerpscope.presentation.clock.Clock;
import lerpscope.presentation.faults.ActorTimer;
import lerpscope.presentation.faults.BlendedFrameMotion;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import lerpscope.settings.ClockKind;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.PlayerMotion;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Draws one actor, a frame at a time. */
final class ActorPresenter {
    private final Actor actor;
    private final FrameTimeline timeline;
    private final SharedFrameState shared;
    private final CutRules cutRules;
    private final Blend blend;
    private final Arc arc;
    private final Hitstop ownHitstop;
    private final @Nullable ActorTimer ownTimer;
    private final @Nullable BlendedFrameMotion blendedMotion;
    private final boolean restartsFromDrawn;
    private final boolean slidesFromOrigin;
    private int entry;

    final Interpolator interpolator;
    Pose drawn = Pose.ORIGIN;
    double rawAlpha;
    boolean frozen;

    ActorPresenter(
            Actor actor,
            FrameTimeline timeline,
            SharedFrameState shared,
            Settings settings,
            CutRules cutRules,
            double tickNanos) {
        this.actor = actor;
        this.timeline = timeline;
        this.shared = shared;
        ClockKind clock = settings.get(Setting.CLOCK);
        this.cutRules = cutRules;
        arc = PresentationFactory.arc(settings);
        blend = PresentationFactory.blend(settings);
        ownHitstop = new Hitstop(settings, HitstopMode.ACTORS);
        blendedMotion =
                settings.get(Setting.PLAYER_MOTION) == PlayerMotion.FRAME_BLENDED ? new BlendedFrameMotion() : null;
        restartsFromDrawn = clock == ClockKind.PER_ACTOR;
        ownTimer = restartsFromDrawn || clock == ClockKind.TICK_TIMER ? new ActorTimer(tickNanos) : null;
        slidesFromOrigin = !settings.get(Setting.SPAWN_RESET) && actor.log().has(0, Events.SPAWN);
        interpolator = PresentationFactory.interpolator(settings);
    }

    /** Call with each sample in order. */
    void step(int sample) {
        int frame = actor.firstFrame() + sample;
        if (sample > 0 && !shared.held()[frame - 1]) {
            interpolator.ticked = false;
            interpolator.frameDrawn();
        }
        boolean hit = handOverTicks(actor.newestEntry()[sample], shared.shownTick()[frame]);
        boolean inOwnHitstop = ownHitstop.freezes(timeline.timeNanos()[frame]);
        frozen = inOwnHitstop || shared.frozen()[frame];
        if (!inOwnHitstop && !shared.held()[frame]) {
            rawAlpha = ownTimer == null ? shared.rawAlpha()[frame] : ownTimer.advance(timeline.lengthNanos(frame));
            drawn = blend.draw(interpolator, Clock.drawnAlpha(rawAlpha), drawn);
            followFrameMotion(sample);
        } else if (sample == 0) {
            rawAlpha = shared.rawAlpha()[frame];
        }
        if (hit) {
            ownHitstop.hitShown(timeline.timeNanos()[frame]);
        }
    }

    /** An actor that is moved on every frame needs no blend, and is drawn where it is. */
    private void followFrameMotion(int sample) {
        Points moved = actor.movedBetweenTicks();
        if (moved != null) {
            Vec live = moved.get(sample);
            drawn = new Pose(
                    blendedMotion == null ? live : blendedMotion.draw(live, Clock.drawnAlpha(rawAlpha)),
                    drawn.facing());
        }
    }

    /** Reads the snapshots from the last one on, as a game's view does, and tells whether a new one is a hit. */
    private boolean handOverTicks(int newestEntry, int shownTick) {
        int[] ticks = actor.log().ticks();
        boolean hit = offer(entry);
        while (entry < newestEntry && ticks[entry + 1] <= shownTick) {
            hit |= offer(++entry);
        }
        return hit;
    }

    private boolean offer(int offered) {
        TickLog log = actor.log();
        if (!interpolator.isNew(log.ticks()[offered])) {
            return false;
        }
        interpolator.ticked = true;
        if (blendedMotion != null) {
            blendedMotion.tick();
        }
        Facing facing = Facing.of(log.rotations(), offered);
        if (offered == 0) {
            // A new actor is made at the origin, already facing its way, and then placed.
            cut(new Pose(Vec.ZERO, facing), false);
        }
        Pose pose = new Pose(log.positions().get(offered), arc.target(interpolator.next.facing(), facing));
        if (offered == 0 ? !slidesFromOrigin : cutRules.cuts(log, offered)) {
            cut(pose, log.has(offered, Events.LOAD));
        } else if (interpolator.accept(pose) && ownTimer != null) {
            ownTimer.tickAccepted();
            if (restartsFromDrawn) {
                interpolator.previous = drawn;
            }
        }
        // The arc is between the two ends of the blend, which under some faults are more than a tick apart.
        Pose next = interpolator.next;
        interpolator.next = new Pose(next.position(), arc.target(interpolator.previous.facing(), next.facing()));
        return log.has(offered, Events.HIT);
    }

    private void cut(Pose pose, boolean newFloor) {
        interpolator.cut(pose);
        drawn = pose;
        if (blendedMotion != null) {
            blendedMotion.cut(pose.position());
        }
        if (ownTimer != null) {
            ownTimer.tickAccepted();
        }
        if (newFloor) {
            ownHitstop.end();
        }
    }
}
