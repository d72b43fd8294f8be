package lerpscope.recording;

import static java.util.stream.Collectors.groupingBy;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.recording.Figure.TimedAttack;

/** Reads a recording as a game would show it. Make one for a recording, and ask it for each frame. */
public final class Figures {
    /** How long a killed figure takes to fall and shrink away. */
    public static final double DYING_SECONDS = 1.3;

    private static final double HURT_REMEMBERED_SECONDS = 1;

    private final Recording recording;
    private final FrameTimeline timeline;
    private final Map<String, List<Attack>> attacksBy;
    private final Map<String, List<Attack>> hitsOn;

    /** The frames on which every actor is frozen. */
    private final BitSet still = new BitSet();

    public Figures(Recording recording) {
        this.recording = recording;
        timeline = recording.timeline();
        Fight fight = recording.history().fight();
        attacksBy = fight.attacks().stream().collect(groupingBy(Attack::attacker));
        hitsOn = fight.hits().stream().collect(groupingBy(Attack::victim));
        still.or(recording.frozenFrames());
        for (Track track : recording.tracks()) {
            int first = track.actor().firstFrame();
            for (int frame = still.nextSetBit(first); track.actor().isOn(frame); frame = still.nextSetBit(frame + 1)) {
                still.set(frame, track.frozen().get(frame - first));
            }
        }
    }

    /** In the order of the tracks. While the whole picture is frozen, nobody appears in it or leaves it. */
    public List<Figure> on(int frame) {
        int lastDrawn = Math.max(0, still.previousClearBit(frame));
        List<Figure> figures = new ArrayList<>();
        for (Track track : recording.tracks()) {
            Actor actor = track.actor();
            if (actor.isOn(lastDrawn) && recording.shows(track)) {
                figures.add(figure(track, Math.min(frame, actor.endFrame() - 1) - actor.firstFrame(), frame));
            } else if (actor.endFrame() <= lastDrawn
                    && recording.history().fight().killedByBolt().contains(track.name())) {
                double sinceKill = timeline.seconds(lastDrawn) - timeline.seconds(actor.endFrame());
                if (sinceKill < DYING_SECONDS) {
                    figures.add(dying(track, sinceKill, still.get(frame)));
                }
            }
        }
        return figures;
    }

    /** One actor, as it was last drawn if it is not on this frame. */
    public Figure of(Track track, int frame) {
        return figure(
                track,
                Math.max(0, Math.min(track.samples() - 1, frame - track.actor().firstFrame())),
                frame);
    }

    /** The recording of a bolt's victim has ended, so it falls where it was last drawn. */
    private Figure dying(Track track, double sinceKill, boolean frozen) {
        Figure last = figure(track, track.samples() - 1, track.actor().endFrame() - 1);
        return new Figure(
                track,
                last.sample(),
                last.position(),
                Vec.ZERO,
                last.facingDegrees(),
                last.seconds() + sinceKill,
                frozen,
                0,
                sinceKill,
                Optional.empty(),
                Optional.empty(),
                Optional.empty());
    }

    /** How far the camera is shaken from its place. {@link Recording#camera} has this in it already. */
    public Vec cameraShake(int frame) {
        return recording.cameraShakes().at(timeline.timeNanos()[frame]);
    }

    private Figure figure(Track track, int sample, int frame) {
        Rotations rotations = track.rotations();
        Vec drawnShake = track.shakes().at(timeline.timeNanos()[track.actor().firstFrame() + sample]);
        double seconds = track.presentationSeconds(sample, timeline);
        int tick = track.shownTicks().length == 0 ? -1 : track.shownTicks()[sample];
        List<Attack> attacks = attacksBy.getOrDefault(track.name(), List.of());
        List<Attack> hits = hitsOn.getOrDefault(track.name(), List.of());
        int attacksMade = Fight.countUpTo(attacks, tick);
        return new Figure(
                track,
                sample,
                track.drawn().get(sample).minus(drawnShake),
                track.shakes().at(timeline.timeNanos()[frame]),
                rotations == null ? 0 : rotations.degrees(sample),
                seconds,
                track.frozen().get(sample) || still.get(frame),
                tick < 0 ? Fight.FULL_HEALTH : recording.history().fight().healthOf(track.name(), entry(track, tick)),
                tick < 0 ? Double.POSITIVE_INFINITY : secondsSinceHurt(track, tick, seconds),
                timed(attacks, attacksMade - 1, seconds),
                timed(attacks, attacksMade, seconds),
                timed(hits, Fight.countUpTo(hits, tick) - 1, seconds));
    }

    /** A log that was drawn here has every tick. */
    private static int entry(Track track, int tick) {
        TickLog log = track.actor().log();
        return Math.max(0, Math.min(log.size() - 1, tick - log.ticks()[0]));
    }

    private double secondsSinceHurt(Track track, int tick, double seconds) {
        TickLog log = track.actor().log();
        for (int entry = entry(track, tick); entry >= 0; entry--) {
            double since = seconds - secondsOf(log.ticks()[entry]);
            if (since > HURT_REMEMBERED_SECONDS) {
                break;
            }
            if (log.has(entry, Events.HURT)) {
                return since;
            }
        }
        return Double.POSITIVE_INFINITY;
    }

    private Optional<TimedAttack> timed(List<Attack> attacks, int index, double seconds) {
        if (index < 0 || index >= attacks.size()) {
            return Optional.empty();
        }
        Attack attack = attacks.get(index);
        return Optional.of(new TimedAttack(attack, seconds - secondsOf(attack.tick())));
    }

    private double secondsOf(int tick) {
        RunnerLog runner = timeline.runner();
        return runner == null ? Double.NaN : tick / runner.tickRate();
    }
}
