package lerpscope.presentation;

import static java.util.Objects.requireNonNull;

import lerpscope.presentation.blend.Arc;
import lerpscope.presentation.blend.Blend;
import lerpscope.presentation.blend.CutRules;
import lerpscope.presentation.blend.Facing;
import lerpscope.presentation.blend.FrameMotionDrawing;
import lerpscope.presentation.blend.Interpolator;
import lerpscope.presentation.blend.Pose;
import lerpscope.presentation.clock.ActorClock;
import lerpscope.presentation.clock.Clock;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Fight;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Points;
import lerpscope.recording.TickHistory;
import lerpscope.recording.TickLog;
import lerpscope.recording.Vec;
import lerpscope.settings.Settings;

/** Draws one actor, a frame at a time. */
final class ActorPresenter {
    private final Actor actor;
    private final FrameTimeline timeline;
    private final SharedFrameState shared;
    private final CutRules cutRules;
    private final Blend blend;
    private final Arc arc;
    private final Fight fight;
    private final HitstopRules rules;
    private final Hitstop ownHitstop = new Hitstop();
    private final CatchUp catchUp;
    private final ActorClock clock;
    private final FrameMotionDrawing frameMotion;
    private final double tickNanos;

    /** The newest entry of the log that has reached the view. */
    private int arrivedEntry = -1;

    private boolean arrivedNewFloor;

    /** The newest entry that the interpolator has. It is behind the one that arrived only in an eased hitstop. */
    private int entry;

    final Interpolator interpolator;
    Pose drawn = Pose.ORIGIN;
    int shownTick;
    double rawAlpha;
    boolean frozen;

    ActorPresenter(
            Actor actor,
            TickHistory history,
            SharedFrameState shared,
            Settings settings,
            CutRules cutRules,
            double tickNanos) {
        this.actor = actor;
        timeline = history.timeline();
        fight = history.fight();
        this.shared = shared;
        this.tickNanos = tickNanos;

        this.cutRules = cutRules;
        arc = PresentationFactory.arc(settings);
        blend = PresentationFactory.blend(settings);
        rules = HitstopRules.of(settings);
        catchUp = new CatchUp(rules.easeNanos());
        frameMotion = PresentationFactory.frameMotion(settings);
        clock = PresentationFactory.actorClock(settings, tickNanos);

        interpolator = PresentationFactory.interpolator(settings);
    }

    /** Call with each sample in order. */
    void step(int sample) {
        int frame = actor.firstFrame() + sample;
        long timeNanos = timeline.timeNanos()[frame];
        if (sample > 0 && !shared.held()[frame - 1]) {
            interpolator.ticked = false;
            interpolator.frameDrawn();
        }
        long holdNanos = readArrivals(actor.newestEntry()[sample], shared.shownTick()[frame]);
        boolean inOwnHitstop = ownHitstop.freezes(timeNanos);
        boolean held = inOwnHitstop || shared.held()[frame];
        frozen = inOwnHitstop || shared.frozen()[frame];
        double presentTicks = tickOf(arrivedEntry) + Clock.drawnAlpha(shared.rawAlpha()[frame]);
        if (sample == 0 || showsAtOnce(holdNanos, frame)) {
            catchUp.end();
        }
        if (held) {
            hold(sample, presentTicks);
        } else {
            double behindTicks = catchUp.advance(timeline.lengthNanos(frame));
            if (behindTicks > 0) {
                drawEarlier(presentTicks - behindTicks);
                followFrameMotion(sampleBehind(sample, behindTicks));
            } else {
                drawPresent(sample);
            }
        }
        ownHitstop.hitShown(timeNanos, holdNanos);
    }

    /** A hit is never shown late, or the freeze would come before the blow. Nor is a new floor. */
    private boolean showsAtOnce(long holdNanos, int frame) {
        return holdNanos > 0 || shared.startsHitstop()[frame] || arrivedNewFloor;
    }

    private void hold(int sample, double presentTicks) {
        // With an ease, ticks wait in a buffer, to be played through after the freeze.
        if (rules.easeNanos() == 0 || sample == 0 || arrivedNewFloor) {
            handOverTicks(arrivedEntry);
        }
        if (sample == 0) {
            rawAlpha = shared.rawAlpha()[actor.firstFrame()];
        }
        if (sample == 0 || arrivedNewFloor) {
            shownTick = tickOf(entry);
        }
        catchUp.frozen(presentTicks - shownTick - Clock.drawnAlpha(rawAlpha));
    }

    private void drawPresent(int sample) {
        int frame = actor.firstFrame() + sample;
        handOverTicks(arrivedEntry);
        shownTick = tickOf(entry);
        rawAlpha = clock.advance(timeline.lengthNanos(frame), shared.rawAlpha()[frame]);
        drawn = blend.draw(interpolator, Clock.drawnAlpha(rawAlpha), drawn);
        followFrameMotion(sample);
    }

    /** Draws a moment, in ticks, that the picture passes while it catches up. */
    private void drawEarlier(double ticks) {
        int wanted = entry;
        while (wanted < arrivedEntry && tickOf(wanted + 1) < ticks) {
            wanted++;
        }
        handOverTicks(wanted);
        shownTick = tickOf(entry);
        rawAlpha = Clock.drawnAlpha(ticks - shownTick);
        drawn = blend.draw(interpolator, rawAlpha, drawn);
    }

    /** The sample that was this many ticks ago, which lies between two whole ones. */
    private double sampleBehind(int sample, double behindTicks) {
        double leftNanos = behindTicks * tickNanos;
        for (int later = sample; later > 0; later--) {
            int frame = actor.firstFrame() + later;
            double lengthNanos =
                    requireNonNull(timeline.runner()).paused().get(frame) ? 0 : timeline.lengthNanos(frame);
            if (leftNanos < lengthNanos) {
                return later - leftNanos / lengthNanos;
            }
            leftNanos -= lengthNanos;
        }
        return 0;
    }

    private int tickOf(int logEntry) {
        return actor.log().ticks()[logEntry];
    }

    /** An actor that is moved on every frame needs no blend, and is drawn where it is. */
    private void followFrameMotion(double sample) {
        Points moved = actor.movedBetweenTicks();
        if (moved != null) {
            Vec live = moved.get((int) sample).towards(moved.get((int) Math.ceil(sample)), sample % 1);
            drawn = new Pose(frameMotion.draw(live, Clock.drawnAlpha(rawAlpha)), drawn.facing());
        }
    }

    /** Notes the ticks that reach the view on this frame, and returns how long their hits hold this actor. */
    private long readArrivals(int newestEntry, int dueTick) {
        TickLog log = actor.log();
        long holdNanos = 0;
        arrivedNewFloor = false;
        while (arrivedEntry < 0 || (arrivedEntry < newestEntry && tickOf(arrivedEntry + 1) <= dueTick)) {
            arrivedEntry++;
            if (log.has(arrivedEntry, Events.LOAD) && cutRules.cuts(log, arrivedEntry)) {
                arrivedNewFloor = true;
                ownHitstop.end();
            }
            if (log.has(arrivedEntry, Events.HIT)) {
                holdNanos = Math.max(holdNanos, rules.ownNanos(actor.name(), tickOf(arrivedEntry), fight));
            }
        }
        return holdNanos;
    }

    /** Reads the snapshots from the last one on, as a game's view does. */
    private void handOverTicks(int lastEntry) {
        offer(entry);
        while (entry < lastEntry) {
            offer(++entry);
        }
    }

    private void offer(int offered) {
        TickLog log = actor.log();
        if (!interpolator.isNew(log.ticks()[offered])) {
            return;
        }
        interpolator.ticked = true;
        frameMotion.tick();
        Facing facing = Facing.of(log.rotations(), offered);
        if (offered == 0) {
            // A new actor is made at the origin, already facing its way, and then placed.
            cut(new Pose(Vec.ZERO, facing));
        }
        Pose pose = new Pose(log.positions().get(offered), arc.target(interpolator.next.facing(), facing));
        if (offered == 0 ? cutRules.cutsStart(log) : cutRules.cuts(log, offered)) {
            cut(pose);
        } else if (interpolator.accept(pose)) {
            clock.tickAccepted(interpolator, drawn);
        }
        // The arc is between the two ends of the blend, which under some faults are more than a tick apart.
        Pose next = interpolator.next;
        interpolator.next = new Pose(next.position(), arc.target(interpolator.previous.facing(), next.facing()));
    }

    private void cut(Pose pose) {
        interpolator.cut(pose);
        drawn = pose;
        frameMotion.cut(pose.position());
        clock.tickAccepted(interpolator, drawn);
    }
}
