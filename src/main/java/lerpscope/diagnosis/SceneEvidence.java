package lerpscope.diagnosis;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lerpscope.analysis.ActorMeasures;
import lerpscope.analysis.RecordingAnalyzer;
import lerpscope.analysis.TrackAnalysis;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.channels.Channel;
import lerpscope.analysis.metrics.Window;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.segments.Interval;
import lerpscope.diagnosis.causes.Detectors;
import lerpscope.diagnosis.detector.Detector;
import lerpscope.diagnosis.detector.Scene;
import lerpscope.diagnosis.detector.SuspectTrack;
import lerpscope.diagnosis.notes.ActorSituations;
import lerpscope.diagnosis.notes.TrackSituations;
import lerpscope.diagnosis.ranking.TrackEvidence;
import lerpscope.recording.Track;

/** Gives the detectors every channel of every actor, and then those of the camera. */
record SceneEvidence(List<TrackEvidence> tracks, List<ActorMeasures> measures, List<TrackSituations> situations) {
    /** All that is kept of one actor once its analysis is dropped. */
    private record ActorResult(
            Track track,
            List<TrackEvidence> channels,
            ActorMeasures measures,
            TrackSituations situations,
            BitSet failingFrames) {}

    static SceneEvidence collect(RecordingAnalyzer analyzer, Ignored ignored) {
        Scene scene = new Scene(analyzer);
        List<Detector> detectors = Detectors.ALL.stream()
                .filter(detector -> !(ignored.camera() && detector.blamesCamera()))
                .toList();
        List<ActorResult> actors =
                analyzer.eachTrack(analysis -> ignored.includes(analysis.track().name())
                        ? examineIgnored(analysis, scene, ignored)
                        : examine(analysis, analyzer, scene, detectors));
        List<TrackEvidence> tracks = new ArrayList<>();
        actors.forEach(actor -> tracks.addAll(actor.channels));
        if (!ignored.camera()) {
            tracks.addAll(examineCamera(analyzer, scene, framesWithUnevenTarget(scene, actors)));
            analyzer.recording().otherCameras().stream()
                    .filter(camera -> !ignored.includes(camera.name()))
                    .forEach(camera -> tracks.addAll(OtherCameras.evidenceOf(camera, analyzer)));
        }
        return new SceneEvidence(
                tracks,
                actors.stream().map(ActorResult::measures).toList(),
                actors.stream().map(ActorResult::situations).toList());
    }

    /** The evidence on some actors and the camera, with no time spent on the rest. */
    static List<TrackEvidence> collectFrom(RecordingAnalyzer analyzer, Set<String> names) {
        Scene scene = new Scene(analyzer);
        List<ActorResult> actors = analyzer.recording().tracks().stream()
                .filter(track -> names.contains(track.name()))
                .map(track -> examine(analyzer.analyze(track), analyzer, scene, Detectors.ALL))
                .toList();
        return Stream.concat(
                        actors.stream().flatMap(actor -> actor.channels.stream()),
                        examineCamera(analyzer, scene, framesWithUnevenTarget(scene, actors)).stream())
                .toList();
    }

    private static List<TrackEvidence> examineCamera(RecordingAnalyzer analyzer, Scene scene, BitSet explained) {
        Optional<SuspectTrack> position =
                scene.camera().analysis().map(camera -> SuspectTrack.ofCamera(camera, Channel.POSITION, scene));
        Optional<SuspectTrack> rotation = analyzer.recording()
                .cameraTrack()
                .flatMap(analyzer::analyzeRotation)
                .map(camera -> SuspectTrack.ofCamera(camera, Channel.ROTATION, scene));
        return Stream.concat(position.stream(), rotation.stream())
                .map(suspect -> TrackEvidence.collect(suspect, Detectors.ALL, explained))
                .toList();
    }

    /**
     * The camera's faults are told from the actor that it follows, and that actor's own shake the whole view. So an
     * ignored actor still counts where the camera goes wrong around it, unless the camera is ignored too.
     */
    private static ActorResult examineIgnored(TrackAnalysis position, Scene scene, Ignored ignored) {
        TrackSituations untested =
                new TrackSituations(position.track().name(), Set.of(), ActorSituations.NONE, List.of());
        if (ignored.camera() || scene.camera().analysis().isEmpty()) {
            return new ActorResult(position.track(), List.of(), position.summary(), untested, new BitSet());
        }
        TrackEvidence all = TrackEvidence.collect(
                SuspectTrack.ofActor(position, Channel.POSITION, scene), Detectors.ALL, new BitSet());
        TrackEvidence kept = all.keeping(found -> {
            Window window = position.metrics().windows().get(found.index());
            return found.blamesCamera()
                    || scene.camera().isUnevenAround(position.track(), position.frameOf(window.middle()));
        });
        return new ActorResult(position.track(), List.of(kept), position.summary(), untested, failingFrames(kept));
    }

    private static ActorResult examine(
            TrackAnalysis position, RecordingAnalyzer analyzer, Scene scene, List<Detector> detectors) {
        List<TrackEvidence> channels = new ArrayList<>();
        SuspectTrack suspect = SuspectTrack.ofActor(position, Channel.POSITION, scene);
        channels.add(TrackEvidence.collect(suspect, detectors, new BitSet()));
        ActorMeasures measures = position.summary(suspect.screen());
        BitSet failing = failingFrames(channels.get(0));
        Optional<TrackAnalysis> rotation = analyzer.analyzeRotation(position.track());
        if (rotation.isPresent()) {
            // One mistake in a blend spoils position and rotation alike, and the position tells more of it.
            BitSet explained = framesThatConfuseRotation(position, rotation.get());
            explained.or(failing);
            channels.add(TrackEvidence.collect(
                    SuspectTrack.ofActor(rotation.get(), Channel.ROTATION, scene), detectors, explained));
            failing.or(failingFrames(channels.get(1)));
            measures = measures.withRotation(channels.get(1).measures());
        }
        return new ActorResult(
                position.track(),
                channels,
                measures,
                TrackSituations.of(position, measures.coverage(), rotation.isPresent()),
                failing);
    }

    /**
     * A position shows a hitstop more surely than a turn does. And behind a buffer that trails by half a turn or more,
     * the ticks cannot say which of them a rotation belongs to.
     */
    private static BitSet framesThatConfuseRotation(TrackAnalysis position, TrackAnalysis rotation) {
        BitSet frames = new BitSet();
        position.segments().intervals(Interval.Kind.FREEZE).stream()
                .filter(freeze -> !freeze.logged())
                .forEach(freeze -> frames.set(position.frameOf(freeze.from()), position.frameOf(freeze.until()) + 1));
        PathAlignment moving = position.alignment();
        PathAlignment turning = rotation.alignment();
        if (moving != null && turning != null && moving.overallLagTicks() > Tolerances.BUFFERED_LAG_TICKS) {
            double fastest = IntStream.range(1, turning.path().size())
                    .mapToDouble(turning.path()::speed)
                    .max()
                    .orElse(0);
            if (fastest * moving.overallLagTicks() >= 180) {
                frames.set(
                        position.frameOf(0), position.frameOf(position.track().samples()));
            }
        }
        return frames;
    }

    private static BitSet failingFrames(TrackEvidence track) {
        BitSet frames = new BitSet();
        track.windows().forEach(window -> window.markFailingFrames(frames));
        return frames;
    }

    /** An uneven actor makes the camera that follows it uneven. Where its target is not known, any actor may be. */
    private static BitSet framesWithUnevenTarget(Scene scene, List<ActorResult> actors) {
        BitSet explained = new BitSet();
        for (ActorResult actor : actors) {
            BitSet failing = (BitSet) actor.failingFrames.clone();
            failing.andNot(scene.camera().framesFollowingOthers(actor.track));
            explained.or(failing);
        }
        return explained;
    }
}
