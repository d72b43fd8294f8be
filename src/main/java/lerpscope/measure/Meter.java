package lerpscope.measure;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import lerpscope.guard.Progress;
import lerpscope.recording.Actor;
import lerpscope.recording.Points;
import lerpscope.recording.Recording;
import lerpscope.recording.Schedule;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import org.jspecify.annotations.Nullable;

/** Measures one recording. Simulated and imported recordings go the same way. */
public final class Meter {
    private static final double ROUNDING_UNITS = 3;

    /** Games keep positions in 32-bit floats. */
    private static final double FLOAT_SHARE = 1e-6;

    private final Recording recording;
    private final double standingLimit;
    private final @Nullable TickClock clock;
    private final double tolerance;

    public Meter(Recording recording, double standingLimit, OptionalDouble knownTickRate) {
        this.recording = recording;
        this.standingLimit = standingLimit;
        clock = TickClock.fit(recording, knownTickRate).orElse(null);
        tolerance = Math.max(
                ROUNDING_UNITS * recording.take().precision().positionUnit(),
                FLOAT_SHARE * largestCoordinate(recording));
    }

    public static Meter of(Recording recording, Settings settings) {
        return new Meter(recording, settings.get(Setting.STANDING_LIMIT), OptionalDouble.empty());
    }

    public Measures measures() {
        List<ActorMeasures> actors = new ArrayList<>();
        for (Track track : recording.tracks()) {
            Progress.stopIfCancelled();
            actors.add(analyse(track)
                    .map(Analysis::summary)
                    .orElseGet(() -> new ActorMeasures(track.name(), Figures.NONE, false, false, -1)));
        }
        Schedule schedule = recording.schedule();
        return new Measures(
                schedule.size(),
                schedule.fps(),
                clock == null ? null : clock.rate(),
                Figures.overall(actors.stream().map(ActorMeasures::figures).toList()),
                List.copyOf(actors));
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
        return Optional.of(new Analysis(new Placement(track, clock, tolerance), recording.take(), standingLimit));
    }

    private static double largestCoordinate(Recording recording) {
        double largest = 0;
        for (Actor actor : recording.take().actors()) {
            Points positions = actor.log().positions();
            for (int entry = 0; entry < positions.size(); entry++) {
                Vec position = positions.get(entry);
                largest = Math.max(
                        largest,
                        Math.max(Math.abs(position.x()), Math.max(Math.abs(position.y()), Math.abs(position.z()))));
            }
        }
        return largest;
    }
}
