package lerpscope.measure;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import java.util.stream.IntStream;
import lerpscope.guard.Workers;
import lerpscope.recording.Actor;
import lerpscope.recording.FrameTimeline;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Measures one recording. Simulated and imported recordings go the same way. */
public final class Meter {
    /** Games keep positions in 32-bit floats. */
    private static final double FLOAT_SHARE = 1e-6;

    private final Recording recording;
    private final double standingLimit;
    private final @Nullable TickClock clock;
    private final double pathTolerance;
    private final double timeUnitSeconds;
    private volatile double sceneStep = Double.NaN;

    public Meter(Recording recording, double standingLimit, OptionalDouble knownTickRate) {
        this.recording = recording;
        this.standingLimit = standingLimit;
        clock = TickClock.fit(recording, knownTickRate).orElse(null);
        pathTolerance = FLOAT_SHARE * largestCoordinate(recording);
        FrameTimeline timeline = recording.timeline();
        boolean evenFrames = IntStream.range(2, timeline.size())
                .allMatch(frame -> timeline.lengthNanos(frame) == timeline.lengthNanos(1));
        timeUnitSeconds = evenFrames ? 0 : recording.history().precision().timeUnitSeconds();
    }

    public static Meter of(Recording recording, Settings settings) {
        return new Meter(recording, settings.get(Setting.STANDING_LIMIT), OptionalDouble.empty());
    }

    public Measures measures() {
        return measures(eachTrack(track -> analyse(track)
                .map(Analysis::summary)
                .orElseGet(() -> drawnMotion(track).summary())));
    }

    /** For a caller that has analysed each track itself. */
    public Measures measures(List<ActorMeasures> actors) {
        FrameTimeline timeline = recording.timeline();
        return new Measures(
                timeline.size(),
                timeline.fps(),
                clock == null ? null : clock.rate(),
                Figures.overall(actors.stream().map(ActorMeasures::figures).toList()),
                actors);
    }

    public double standingLimit() {
        return standingLimit;
    }

    /** Empty where the tick rate is unknown. */
    public Optional<TickClock> clock() {
        return Optional.ofNullable(clock);
    }

    /** Does a job for each track, on all cores. Results are in the order of the tracks. */
    public <T> List<T> eachTrack(Function<Track, T> job) {
        return Workers.map(recording.tracks(), job);
    }

    /** Empty where the track has no ticks to be held against. */
    public Optional<Analysis> analyse(Track track) {
        if (clock == null || !track.actor().hasTicks()) {
            return Optional.empty();
        }
        Placement placement =
                new Placement(track, new TickPath(track.actor(), this::sceneStep), clock.of(track), grainOf(track));
        return Optional.of(new Analysis(placement, pathTolerance, standingLimit));
    }

    /** For a track that has no analysis. */
    public DrawnMotion drawnMotion(Track track) {
        return new DrawnMotion(track, recording.timeline(), grainOf(track));
    }

    private Grain grainOf(Track track) {
        return Grain.of(track, recording.history().precision(), timeUnitSeconds);
    }

    /** Few recordings need it. Two threads that both work it out get the same number. */
    private double sceneStep() {
        double step = sceneStep;
        if (Double.isNaN(step)) {
            step = Teleports.usualStep(recording.history());
            sceneStep = step;
        }
        return step;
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
