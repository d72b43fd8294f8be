package lerpscope.diagnosis.naming;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.metrics.Measure;
import lerpscope.analysis.metrics.TrackMetrics;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.Jolt;
import lerpscope.analysis.screen.Motion;
import lerpscope.analysis.screen.Shaking;
import lerpscope.diagnosis.advice.Layer;
import lerpscope.diagnosis.advice.Symptom;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.findings.Appearance;
import lerpscope.diagnosis.locate.Layers;
import lerpscope.diagnosis.locate.Location;

/** Finds the faults of one actor: in its place, in its turning, and on the screen. */
public final class ActorFaults {
    private ActorFaults() {}

    /**
     * What goes wrong with its place in the world.
     *
     * @param onScreen absent where the file says nothing of the screen */
    public static List<Fault> ofPosition(SuspectTrack actor, Optional<Jitter> onScreen) {
        TrackAnalysis analysis = actor.analysis();
        TrackMetrics metrics = analysis.metrics();
        BitSet sliding = metrics.failing(Measure.SLIDES);
        BitSet moving = metrics.failingSamples();
        moving.andNot(sliding);
        BitSet resting = restingPart(moving, metrics);
        moving.andNot(resting);
        List<Fault> faults = new ArrayList<>();
        Map.of(Symptom.STUTTER, moving, Symptom.SHAKE_AT_REST, resting).forEach((symptom, samples) -> {
            for (Episode episode : Stretches.of(samples, analysis)) {
                Appearance.Kind kind = isHeldByTheCamera(episode, analysis, onScreen)
                        ? Appearance.Kind.SHAKES_THE_BACKGROUND
                        : Appearances.kindOf(episode, analysis.jitter());
                faults.add(faultOf(actor, episode, symptom, kind));
            }
        });
        faults.addAll(TeleportSlides.of(actor, sliding));
        faults.sort(Comparator.comparingInt((Fault fault) -> fault.span().firstFrame())
                .thenComparing(Fault::symptom));
        return faults;
    }

    /**
     * What goes wrong with its turning.
     *
     * @param explained the samples on which the position jolts, since one mistake spoils both and the position tells more */
    public static List<Fault> ofRotation(SuspectTrack turning, BitSet explained) {
        TrackAnalysis analysis = turning.analysis();
        List<Fault> faults = new ArrayList<>(LongWayTurns.of(turning));
        BitSet failing = analysis.jitter().samplesOf(Episode::isFault);
        failing.and(analysis.metrics().failingSamples());
        failing.andNot(explained);
        for (Episode episode : Stretches.of(failing, analysis)) {
            if (episode.jolts().size() >= Shaking.FEWEST_JOLTS) {
                faults.add(faultOf(turning, episode, Symptom.STUTTER, Appearance.Kind.TURNS_IN_JERKS));
            }
        }
        return faults;
    }

    /**
     * What shakes only on the screen, although actor and camera are both smooth as far as the file has them.
     *
     * @param explained the samples on which either of them is not
     */
    public static List<Fault> onScreen(
            SuspectTrack actor, Optional<SuspectTrack> camera, Jitter screen, BitSet explained) {
        TrackAnalysis analysis = actor.analysis();

        List<Fault> faults = new ArrayList<>();
        for (Episode episode : screen.episodes(Episode.Reading.FAULT)) {
            boolean flickers = episode.shape() == Episode.Shape.FLICKER;
            boolean isInPixels = analysis.track().onScreen().pixels() != null;
            if ((flickers || (isInPixels && episode.typical().pixels() >= Tolerances.ONE_PIXEL))
                    && !episode.liesMostlyIn(explained)) {

                Appearance appearance = Appearances.of(
                        episode,
                        flickers ? Appearance.Kind.FLICKERS : Appearance.Kind.SHAKES_ON_SCREEN,
                        actor,
                        screen,
                        !isInPixels && actor.scene().estimatesPixels());
                Episode inFrames = episode.laterBy(screen.motion().firstFrame());
                Optional<SuspectTrack> moving = camera.filter(
                        suspect -> suspect.analysis().track().drawn().movesWithin(inFrames.from(), inFrames.until()));
                faults.add(
                        flickers || moving.isEmpty()
                                ? Examiner.faultOf(
                                        actor,
                                        episode,
                                        Symptom.STUTTER,
                                        new Location(flickers ? Layer.PIXELS : Layer.FOLLOW, null),
                                        appearance)
                                : Examiner.faultOf(
                                                moving.get(),
                                                inFrames,
                                                Symptom.STUTTER,
                                                new Location(Layer.FOLLOW, analysis.track()),
                                                appearance)
                                        .listedUnder(analysis.track().name()));
            }
        }
        return faults;
    }

    private static Fault faultOf(SuspectTrack suspect, Episode episode, Symptom symptom, Appearance.Kind kind) {
        Appearance appearance = Appearances.of(
                episode,
                kind,
                suspect,
                suspect.analysis().jitter(),
                suspect.scene().estimatesPixels());
        return Examiner.faultOf(suspect, episode, symptom, Layers.ofActor(suspect, episode, symptom), appearance);
    }

    /** The failing samples of the windows in which the actor moves although the simulation has it at rest. */
    private static BitSet restingPart(BitSet failing, TrackMetrics metrics) {
        BitSet shakes = metrics.failing(Measure.STANDING_JITTER);
        BitSet resting = new BitSet();
        metrics.windows().stream()
                .filter(window -> window.holdsAny(shakes))
                .forEach(window -> resting.set(window.from(), window.until()));
        resting.and(failing);
        return resting;
    }

    /** Whether the actor keeps its place on the screen through most of its jolts, which only a moving camera does. */
    private static boolean isHeldByTheCamera(Episode episode, TrackAnalysis analysis, Optional<Jitter> onScreen) {
        Jolt typical = episode.typical();
        return onScreen.filter(screen -> {
                    Motion motion = screen.motion();
                    double there = motion.pixels(motion.positions().stepTo(typical.peak()), typical.peak());
                    double inWorld =
                            analysis.jitter().motion().pixels(analysis.track().stride(typical.peak()), typical.peak());
                    return there < inWorld / 4
                            && screen.errors().on(typical.peak()).length() == 0;
                })
                .isPresent();
    }
}
