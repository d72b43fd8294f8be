package lerpscope.analysis;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import lerpscope.analysis.alignment.PathAlignment;
import lerpscope.analysis.alignment.SpriteOffset;
import lerpscope.analysis.channels.RotationTracks;
import lerpscope.analysis.clock.CameraGrid;
import lerpscope.analysis.clock.Quantization;
import lerpscope.analysis.clock.QuantizationFit;
import lerpscope.analysis.clock.TickClock;
import lerpscope.analysis.clock.TrackClock;
import lerpscope.analysis.metrics.MetricValues;
import lerpscope.analysis.metrics.StandingLimit;
import lerpscope.analysis.metrics.TrackCoverage;
import lerpscope.analysis.metrics.TrackMetrics;
import lerpscope.analysis.metrics.Unjudged;
import lerpscope.analysis.numeric.Tolerances;
import lerpscope.analysis.screen.Episode;
import lerpscope.analysis.screen.Jitter;
import lerpscope.analysis.screen.ScreenScale;
import lerpscope.analysis.screen.Sight;
import lerpscope.analysis.segments.Interval;
import lerpscope.analysis.segments.SegmentFinder;
import lerpscope.analysis.segments.SegmentedPath;
import lerpscope.analysis.segments.Segments;
import lerpscope.guard.Progress;
import lerpscope.guard.Workers;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Omissions;
import lerpscope.recording.Points;
import lerpscope.recording.Precision;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Takes each track of one recording through the stages. Simulated and imported recordings go the same way. */
public final class RecordingAnalyzer {

    /**
     * A physics body that has come to rest still creeps. It is taken to rest while it needs this many seconds for a
     * distance under both the standing limit and this many float errors, which are a ten-thousandth of the world's size.
     */
    private static final double CREEP_SECONDS = 0.5;

    private static final double CREEP_FLOAT_ERRORS = 100;

    private final Recording recording;
    private final StandingLimit standingLimit;
    private final double timeUnitSeconds;
    private final double floatError;
    private final @Nullable TickClock clock;
    private final SegmentFinder segmentFinder;
    private final Sight sight;
    private final @Nullable Quantization cameraRounding;

    public RecordingAnalyzer(Recording recording, double standingLimit, OptionalDouble knownTickRate) {
        this.recording = recording;
        this.standingLimit = StandingLimit.of(standingLimit);
        timeUnitSeconds = QuantizationFit.timeUnitSeconds(
                recording.timeline(), recording.history().precision());
        floatError = Tolerances.FLOAT_FRACTION * largestCoordinate(recording);
        clock = TickClock.fit(recording, knownTickRate, timeUnitSeconds).orElse(null);
        segmentFinder = new SegmentFinder(recording, clock);
        sight = new Sight(recording, timeUnitSeconds);
        cameraRounding = cameraRounding(recording, timeUnitSeconds);
    }

    private RecordingAnalyzer(Recording view, RecordingAnalyzer main) {
        recording = view;
        standingLimit = main.standingLimit;
        timeUnitSeconds = main.timeUnitSeconds;
        floatError = main.floatError;
        clock = main.clock;
        segmentFinder = new SegmentFinder(view, clock);
        sight = new Sight(view, timeUnitSeconds);
        cameraRounding = cameraRounding(view, timeUnitSeconds);
    }

    private static @Nullable Quantization cameraRounding(Recording recording, double timeUnitSeconds) {
        return recording
                .cameraTrack()
                .filter(camera -> recording.camera() != null)
                .map(camera -> QuantizationFit.of(camera, recording.history().precision(), timeUnitSeconds))
                .orElse(null);
    }

    public static RecordingAnalyzer of(Recording recording, Settings settings) {
        return new RecordingAnalyzer(recording, settings.get(Setting.STANDING_LIMIT), OptionalDouble.empty());
    }

    /** For another view of the same ticks, such as through another camera. */
    public RecordingAnalyzer of(Recording view) {
        return new RecordingAnalyzer(view, this);
    }

    public Recording recording() {
        return recording;
    }

    /** Empty where the tick rate is unknown. */
    public Optional<TickClock> clock() {
        return Optional.ofNullable(clock);
    }

    /** The stalls, pauses and slow motion that all actors share, counted in frames. */
    public List<Interval> loopIntervals() {
        return segmentFinder.loopIntervals();
    }

    public ScreenScale scale() {
        return sight.scale();
    }

    public TrackAnalysis analyze(Track track) {
        Quantization own = QuantizationFit.of(track, recording.history().precision(), timeUnitSeconds);
        Points camera = recording.camera();
        Quantization rounding = camera == null ? own : CameraGrid.orOwn(own, track, camera);
        return analyze(track, rounding, standingLimit, floatError, segments -> {
            Jitter jitter = sight.ofActor(track, rounding, segments);
            return jitter.reread(episode ->
                    standingLimit.allows(episode, jitter.motion()) ? Episode.Reading.MEANT : episode.reading());
        });
    }

    /** The camera's position; empty where the file has none. */
    public Optional<TrackAnalysis> analyzeCamera() {
        Quantization rounding = cameraRounding;
        return rounding == null
                ? Optional.empty()
                : recording
                        .cameraTrack()
                        .map(camera -> analyze(
                                camera,
                                rounding,
                                standingLimit,
                                floatError,
                                segments -> sight.ofCamera(camera, rounding, segments)));
    }

    /** Empty where the file says nothing of the screen. */
    public Optional<Jitter> onScreen(TrackAnalysis actor) {
        return sight.onScreen(actor.track(), actor.quantization(), actor.segments(), actor.jitter(), cameraRounding);
    }

    public Optional<TrackAnalysis> analyzeCameraRotation() {
        return recording.cameraTrack().flatMap(camera -> analyzeRotation(camera, Tolerances.VISIBLE_CAMERA_DEGREES));
    }

    /** The stages run on an actor's rotation, in degrees; empty where it is unknown or never changes. */
    public Optional<TrackAnalysis> analyzeRotation(Track track) {
        return analyzeRotation(track, Tolerances.VISIBLE_DEGREES);
    }

    private Optional<TrackAnalysis> analyzeRotation(Track track, double degreesAPixel) {
        return RotationTracks.of(track).map(turning -> {
            Precision precision = RotationTracks.precisionOf(
                    requireNonNull(turning.rotations()), recording.history().precision());
            Quantization rounding = QuantizationFit.of(turning, precision, timeUnitSeconds);
            return analyze(
                    turning,
                    rounding,
                    new StandingLimit(Tolerances.VISIBLE_DEGREES, false),
                    Tolerances.FLOAT_FRACTION * 360,
                    segments -> sight.ofTurns(turning, degreesAPixel, rounding, segments));
        });
    }

    private TrackAnalysis analyze(
            Track logged,
            Quantization quantization,
            StandingLimit standingLimit,
            double floatError,
            Function<Segments, Jitter> look) {
        Progress.stopIfCancelled();
        FrameTimeline timeline = recording.timeline();
        if (clock == null || !logged.actor().hasTicks()) {
            Segments segments = segmentFinder.segmentsOf(logged, quantization);
            Jitter jitter = look.apply(segments);
            TrackMetrics metrics = TrackMetrics.ofDrawn(logged, quantization, segments, jitter, timeline);
            return new TrackAnalysis(logged, timeline, quantization, segments, null, jitter, metrics);
        }
        TrackClock trackClock = clock.forTrack(logged);
        Track track = SpriteOffset.removedFrom(logged, trackClock, quantization.tolerance());
        double creepSpeed = Math.min(standingLimit.units(), CREEP_FLOAT_ERRORS * floatError) / CREEP_SECONDS;
        SegmentedPath segmented = segmentFinder.segmentsOf(track, quantization, trackClock, creepSpeed);
        Progress.stopIfCancelled();
        PathAlignment alignment = new PathAlignment(track, trackClock, quantization, segmented);
        Progress.stopIfCancelled();
        Jitter jitter = look.apply(segmented.segments());
        TrackMetrics metrics = TrackMetrics.of(alignment, jitter, timeline, standingLimit, floatError);
        return new TrackAnalysis(track, timeline, quantization, segmented.segments(), alignment, jitter, metrics);
    }

    /** Analyzes each track, on all cores, and keeps only what a function makes of it. Results are in track order. */
    public <T> List<T> eachTrack(Function<TrackAnalysis, T> keep) {
        return Workers.map(recording.tracks(), track -> keep.apply(analyze(track)));
    }

    public Measures measures() {
        return measures(eachTrack(analysis -> analysis.summary(onScreen(analysis))), Set.of());
    }

    /** For a caller that has the summary of each track already. */
    public Measures measures(List<ActorMeasures> all, Set<String> ignored) {
        List<ActorMeasures> actors =
                all.stream().filter(actor -> !ignored.contains(actor.name())).toList();
        FrameTimeline timeline = recording.timeline();
        return new Measures(
                timeline.size(),
                timeline.fps(),
                clock == null ? null : clock.rate(),
                MetricValues.overall(actors.stream().map(ActorMeasures::values).toList()),
                all.stream().anyMatch(ActorMeasures::moves) || ignored.contains(Recording.CAMERA)
                        ? coverage(actors, ignored)
                        : coverage(withCamera(actors), ignored),
                actors);
    }

    /** In a flight through a still scene the camera is all that moves. */
    private List<ActorMeasures> withCamera(List<ActorMeasures> actors) {
        return Stream.concat(actors.stream(), analyzeCamera().map(TrackAnalysis::summary).stream())
                .toList();
    }

    private Coverage coverage(List<ActorMeasures> actors, Set<String> ignored) {
        List<Map.Entry<String, TrackCoverage>> tracks = new ArrayList<>();
        actors.forEach(actor -> tracks.add(Map.entry(actor.name(), actor.coverage())));
        for (Omissions.SparseActor sparse : recording.history().omissions().sparseActors()) {
            if (sparse.movingSeconds() > 0 && !ignored.contains(sparse.name())) {
                tracks.add(Map.entry(
                        sparse.name(),
                        new TrackCoverage(
                                0,
                                List.of(new TrackCoverage.Missed(
                                        Unjudged.NOT_ON_EVERY_FRAME, sparse.movingSeconds(), Double.NaN)))));
            }
        }
        FrameTimeline timeline = recording.timeline();
        double pausedSeconds = loopIntervals().stream()
                .filter(interval -> interval.kind() == Interval.Kind.PAUSE)
                .mapToDouble(pause -> timeline.seconds(pause.until() - 1) - timeline.seconds(pause.from()))
                .sum();
        return Coverage.of(
                tracks,
                pausedSeconds > 0 ? pausedSeconds / (timeline.endSeconds() - timeline.startSeconds()) : 0,
                recording.history().omissions().runError());
    }

    private static double largestCoordinate(Recording recording) {
        double largest = 0;
        for (Actor actor : recording.history().actors()) {
            // Only the ticks that some frame had, which are all that an export keeps.
            int last = actor.hasTicks() ? -1 : 0;
            for (int entry : actor.newestEntry()) {
                if (entry != last) {
                    largest =
                            Math.max(largest, actor.log().positions().get(entry).largestCoordinate());
                    last = entry;
                }
            }
        }
        return largest;
    }
}
