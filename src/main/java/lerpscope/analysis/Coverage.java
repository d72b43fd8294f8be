package lerpscope.analysis;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lerpscope.analysis.metrics.TrackCoverage;
import lerpscope.analysis.metrics.Unjudged;

/**
 * How much of a recording's motion was judged. Seconds are summed over the actors.
 *
 * @param gaps what was not judged, the longest first
 * @param stoppedFraction of the recording's time, in pauses that it does not mark
 */
public record Coverage(
        double movingSeconds, double judgedSeconds, List<Gap> gaps, double stoppedFraction, String runError) {
    /** "Nearly all" of the motion, for a pass. */
    public static final double ENOUGH_FRACTION = 0.9;

    /** This many seconds of judged motion put an actor to the test, and a drop at the spawn does not. */
    public static final double ENOUGH_SECONDS = 1;

    /** An actor that moves for this many seconds is no passing spark, and most of that must be judged for a pass. */
    static final double LONG_MOTION_SECONDS = 2;

    /**
     * Motion that was not judged for one reason.
     *
     * @param hidesAnActor whether it takes in most of an actor that moves for long
     * @param fromSeconds when it first comes up; NaN where it has no moment
     */
    public record Gap(Unjudged reason, double seconds, List<String> actors, boolean hidesAnActor, double fromSeconds) {}

    /** @param tracks the coverage of each track, by its actor's name */
    static Coverage of(List<Map.Entry<String, TrackCoverage>> tracks, double stoppedFraction, String runError) {
        Map<String, Double> moving = new HashMap<>();
        Map<String, Double> judged = new HashMap<>();
        Map<Unjudged, Double> firstSeconds = new EnumMap<>(Unjudged.class);
        Map<Unjudged, Map<String, Double>> unjudged = new EnumMap<>(Unjudged.class);
        for (Map.Entry<String, TrackCoverage> track : tracks) {
            moving.merge(track.getKey(), track.getValue().movingSeconds(), Double::sum);
            judged.merge(track.getKey(), track.getValue().judgedSeconds(), Double::sum);
            for (TrackCoverage.Missed missed : track.getValue().missed()) {
                unjudged.computeIfAbsent(missed.reason(), key -> new LinkedHashMap<>())
                        .merge(track.getKey(), missed.seconds(), Double::sum);
                firstSeconds.merge(missed.reason(), missed.fromSeconds(), Math::min);
            }
        }
        Predicate<String> hidden = name -> {
            double missed = moving.getOrDefault(name, 0.0) - judged.getOrDefault(name, 0.0);
            return missed >= LONG_MOTION_SECONDS && missed > judged.getOrDefault(name, 0.0);
        };
        List<Gap> gaps = unjudged.entrySet().stream()
                .map(entry -> new Gap(
                        entry.getKey(),
                        sum(entry.getValue()),
                        List.copyOf(entry.getValue().keySet()),
                        entry.getValue().keySet().stream().anyMatch(hidden),
                        firstSeconds.getOrDefault(entry.getKey(), Double.NaN)))
                .sorted(Comparator.comparingDouble(gap -> -gap.seconds))
                .toList();
        return new Coverage(sum(moving), sum(judged), gaps, stoppedFraction, runError);
    }

    private static double sum(Map<String, Double> seconds) {
        return seconds.values().stream().mapToDouble(Double::doubleValue).sum();
    }

    /** 0 where nothing moved. */
    public double judgedFraction() {
        return movingSeconds > 0 ? judgedSeconds / movingSeconds : 0;
    }

    /** What to record instead, where this is too little for a pass; empty where it is enough. */
    public Optional<String> advice() {
        if (!runError.isEmpty()) {
            return Optional.of(runError + " A run that broke cannot pass.");
        }
        if (movingSeconds == 0) {
            return Optional.of("Record while the actors walk, stop and turn in view.");
        }
        Optional<Gap> gap = gaps.stream()
                .filter(each -> each.reason.maybeAFault() || each.hidesAnActor || judgedFraction() < ENOUGH_FRACTION)
                .findFirst();
        if (gap.isPresent()) {
            return gap.map(each -> each.reason.advice());
        }
        return stoppedFraction > 0.5
                ? Optional.of(
                        "Ticks stop for most of the time, with no mark. Record while the game runs, or log frozen as 1 in a pause.")
                : Optional.empty();
    }

    /** With one more gap, in motion that is counted already. */
    public Coverage with(Gap gap) {
        return new Coverage(
                movingSeconds,
                Math.max(0, judgedSeconds - gap.seconds),
                Stream.concat(Stream.of(gap), gaps.stream()).toList(),
                stoppedFraction,
                runError);
    }
}
