package lerpscope.diagnosis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.camera.CameraTargets;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.numeric.Indexes;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.Motion;
import lerpscope.analysis.screen.Shaking;
import lerpscope.diagnosis.advice.Movers;
import lerpscope.diagnosis.detector.Scene;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.naming.ActorFaults;
import lerpscope.diagnosis.naming.CameraFaults;
import lerpscope.diagnosis.naming.CameraSlides;
import lerpscope.diagnosis.naming.Fault;
import lerpscope.diagnosis.naming.LongWayTurns;
import lerpscope.diagnosis.notes.Note;
import lerpscope.diagnosis.notes.TrackSituations;
import lerpscope.recording.Actor;
import lerpscope.recording.Events;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;

/**
 * Looks at every actor and then at each camera.
 *
 * @param hidden faults that are there, but show nowhere at this frame rate
 * @param unseen the actors that are over a limit only where the player cannot see it
 * @param viewShakes lasting shakes of the whole view that are taken to be meant
 */
record SceneFaults(
        List<Fault> faults,
        List<ActorMeasures> measures,
        List<TrackSituations> situations,
        List<Note> hidden,
        List<String> unseen,
        List<Note> viewShakes) {
    /**
     * All that is kept of one actor once its analysis is dropped.
     *
     * @param roughFrames those on which it is not smooth, and a few after, by which a damped camera may trail it
     */
    private record ActorResult(
            Track track,
            List<Fault> faults,
            List<Fault> cameraSlides,
            ActorMeasures measures,
            TrackSituations situations,
            BitSet roughFrames,
            boolean hasUnseenFault,
            Optional<Note> hidden,
            Optional<Note> viewShake) {}

    static SceneFaults of(RecordingAnalyzer analyzer, Ignored ignored) {
        Scene scene = new Scene(analyzer);
        List<SuspectTrack> camera = channelsOfCamera(analyzer, scene);
        BitSet cameraRough = new BitSet();
        camera.forEach(channel -> cameraRough.or(widened(channel.analysis().jitter(), Episode::isSeen)));
        List<ActorResult> actors = analyzer.eachTrack(analysis -> examine(
                analysis,
                analyzer,
                scene,
                camera.stream().findFirst().filter(first -> first.channel() == Channel.POSITION),
                cameraRough,
                ignored));
        List<ActorResult> counted = actors.stream()
                .filter(actor -> !ignored.includes(actor.track.name()))
                .toList();
        List<Fault> faults = new ArrayList<>();
        counted.forEach(actor -> faults.addAll(actor.faults));
        List<Note> hidden = new ArrayList<>();
        counted.stream().flatMap(actor -> actor.hidden.stream()).limit(1).forEach(hidden::add);
        if (!ignored.camera()) {
            IdentityHashMap<Actor, BitSet> rough = new IdentityHashMap<>();
            actors.forEach(actor -> rough.put(actor.track.actor(), actor.roughFrames));
            Function<Track, BitSet> roughFramesOf = track -> requireNonNull(rough.get(track.actor()));
            actors.forEach(actor -> faults.addAll(actor.cameraSlides));
            faults.addAll(ofCamera(camera, roughFramesOf, hidden));
            faults.addAll(ofIgnoredTargets(actors, camera, ignored));
            for (Track other : analyzer.recording().otherCameras()) {
                if (!ignored.includes(other.name())) {
                    RecordingAnalyzer view = analyzer.of(analyzer.recording().seenThrough(other));
                    ofCamera(channelsOfCamera(view, new Scene(view)), roughFramesOf, hidden)
                            .forEach(fault -> faults.add(fault.ofCamera(other.name())));
                }
            }
        }
        return new SceneFaults(
                faults,
                actors.stream().map(ActorResult::measures).toList(),
                counted.stream().map(ActorResult::situations).toList(),
                hidden.stream().distinct().toList(),
                counted.stream()
                        .filter(actor -> actor.hasUnseenFault && actor.faults.isEmpty())
                        .map(actor -> actor.track.name())
                        .distinct()
                        .toList(),
                Stream.concat(
                                camera.stream()
                                        .flatMap(channel ->
                                                ViewShakeNote.of(
                                                        channel.analysis().jitter(), scene)
                                                        .stream()),
                                counted.stream().flatMap(actor -> actor.viewShake.stream()))
                        .limit(1)
                        .toList());
    }

    private static List<SuspectTrack> channelsOfCamera(RecordingAnalyzer analyzer, Scene scene) {
        return Stream.of(
                        analyzer.analyzeCamera().map(camera -> new SuspectTrack(camera, Channel.POSITION, true, scene)),
                        analyzer.analyzeCameraRotation()
                                .map(camera -> new SuspectTrack(camera, Channel.ROTATION, true, scene)))
                .flatMap(Optional::stream)
                .toList();
    }

    private static ActorResult examine(
            TrackAnalysis position,
            RecordingAnalyzer analyzer,
            Scene scene,
            Optional<SuspectTrack> camera,
            BitSet cameraRough,
            Ignored ignored) {
        Track track = position.track();
        SuspectTrack actor = new SuspectTrack(position, Channel.POSITION, false, scene);
        Optional<Jitter> onScreen = analyzer.onScreen(position);
        List<Fault> faults = new ArrayList<>(ActorFaults.ofPosition(actor, onScreen));
        ActorMeasures measures = position.summary(onScreen);
        BitSet rough = widened(position.jitter(), episode -> true);
        BitSet failing = new BitSet();
        faults.forEach(
                fault -> failing.set(fault.span().firstFrame(), fault.span().lastFrame() + 1));
        if (onScreen.isPresent() && !ignored.camera()) {
            BitSet explained = widened(position.jitter(), Episode::isSeen);
            explained.or(failing);
            explained.or(cameraRough);
            faults.addAll(ActorFaults.onScreen(actor, camera, onScreen.get(), inSamples(explained, track)));
        }
        Optional<TrackAnalysis> rotation = analyzer.analyzeRotation(track);
        if (rotation.isPresent()) {
            List<Fault> ofTurns = ActorFaults.ofRotation(
                    new SuspectTrack(rotation.get(), Channel.ROTATION, false, scene), inSamples(failing, track));
            faults.addAll(ofTurns);
            rough.or(widened(rotation.get().jitter(), episode -> true));
            measures = measures.withRotation(rotation.get().summary(), !faults.isEmpty());
        }
        rough.or(failing);
        BitSet marked = new BitSet();
        Indexes.each(
                0,
                track.samples(),
                sample -> marked.set(sample, Events.has(track.actor().events(sample), Events.TELEPORT | Events.DASH)));
        rough.or(widened(marked, position.jitter().motion()));
        return new ActorResult(
                track,
                faults,
                CameraSlides.after(actor),
                measures,
                TrackSituations.of(position, measures.coverage(), rotation.isPresent()),
                rough,
                position.metrics().hasUnseenFault(),
                faults.isEmpty()
                        ? HiddenNotes.ofUnblended(
                                position,
                                new Movers(
                                        List.of(track.name()),
                                        analyzer.recording().descriptions(),
                                        track.drawn().hasDepth()))
                        : Optional.empty(),
                ViewShakeNote.of(position.jitter(), scene));
    }

    private static List<Fault> ofCamera(
            List<SuspectTrack> channels, Function<Track, BitSet> roughFramesOf, List<Note> hidden) {
        List<Fault> faults = new ArrayList<>();
        CameraFaults own = null;
        for (SuspectTrack channel : channels) {
            if (channel.channel() == Channel.ROTATION) {
                faults.addAll(LongWayTurns.of(channel));
            }
            if (!channel.analysis().jitter().episodes().isEmpty()) {
                Scene scene = channel.scene();
                own = own == null
                        ? new CameraFaults(
                                scene, scene.recording().cameraTrack().orElseThrow(), roughFramesOf)
                        : own;
                faults.addAll(own.of(channel, Episode.Reading.FAULT));
                HiddenNotes.ofCamera(
                                own.of(channel, Episode.Reading.FAINT),
                                Movers.in(scene.recording(), List.of(Recording.CAMERA)))
                        .ifPresent(hidden::add);
            }
        }
        return faults;
    }

    /** An ignored actor's fault still counts where the camera follows it, since it then shakes the whole view. */
    private static List<Fault> ofIgnoredTargets(List<ActorResult> actors, List<SuspectTrack> camera, Ignored ignored) {
        List<Fault> faults = new ArrayList<>();
        for (SuspectTrack channel : ignored.actors().isEmpty() ? List.<SuspectTrack>of() : camera) {
            Recording recording = channel.scene().recording();
            CameraTargets targets =
                    CameraTargets.of(recording, recording.cameraTrack().orElseThrow());
            BitSet shaking = channel.analysis().jitter().samplesOf(Episode::isFault);
            actors.stream()
                    .filter(actor -> ignored.includes(actor.track.name()))
                    .flatMap(actor -> actor.faults.stream())
                    .filter(fault -> shaking.get(fault.frame())
                            && targets.targetOn(fault.frame())
                                    .filter(target -> target.name().equals(fault.actor()))
                                    .isPresent())
                    .forEach(faults::add);
        }
        return faults;
    }

    /** The frames of some episodes and of all sudden shifts, with those around them on which a follower may show them. */
    private static BitSet widened(Jitter jitter, Predicate<Episode> chosen) {
        BitSet samples = jitter.samplesOf(episode -> chosen.test(episode) && episode.shape() != Episode.Shape.SHIFTS);
        jitter.shifts()
                .forEach(shift -> samples.set(shift.jolt().from(), shift.jolt().until()));
        return widened(samples, jitter.motion());
    }

    private static BitSet widened(BitSet samples, Motion motion) {
        int reach = motion.frames().framesIn(Shaking.LONGEST_PERIOD_SECONDS);
        int first = motion.firstFrame();
        BitSet frames = new BitSet();
        for (int from = samples.nextSetBit(0); from >= 0; from = samples.nextSetBit(samples.nextClearBit(from))) {
            frames.set(Math.max(0, first + from - reach), first + samples.nextClearBit(from) + reach);
        }
        return frames;
    }

    private static BitSet inSamples(BitSet frames, Track track) {
        return frames.get(track.actor().firstFrame(), track.actor().endFrame());
    }
}
