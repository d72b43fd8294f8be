package lerpscope.document;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lerpscope.analysis.ShownHit;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Attack;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;

/** The hits of a snapshot on each side. Where a hit stops the world, the sides reach later hits at different times. */
public final class ComparedHits {
    public static final double BEFORE_HIT_SECONDS = 0.4;

    /** Long enough for the longest ease and for the knock-back. */
    public static final double AFTER_FREEZE_SECONDS = 0.6;

    private final Map<Side, List<ShownHit>> hits = new EnumMap<>(Side.class);

    public ComparedHits(ComparisonSnapshot snapshot) {
        snapshot.sides()
                .forEach(side -> hits.put(
                        side,
                        ShownHit.all(
                                snapshot.recording(side),
                                snapshot.source().settings(side).whole(Setting.DELAY_TICKS))));
    }

    /** None for a game's own drawing, which does not say who hit whom, or for a side that is not shown. */
    public List<ShownHit> of(Side side) {
        return hits.getOrDefault(side, List.of());
    }

    public Optional<ShownHit> of(Side side, Attack attack) {
        return of(side).stream().filter(hit -> hit.attack().equals(attack)).findFirst();
    }

    public Map<Side, ShownHit> onEachSide(Attack attack) {
        Map<Side, ShownHit> shown = new EnumMap<>(Side.class);
        hits.keySet().forEach(side -> of(side, attack).ifPresent(hit -> shown.put(side, hit)));
        return shown;
    }

    /** The hit that any side shows nearest to a time. */
    public Optional<Attack> nearest(double seconds) {
        return hits.values().stream()
                .flatMap(List::stream)
                .min(Comparator.comparingDouble(hit -> Math.abs(hit.seconds() - seconds)))
                .map(ShownHit::attack);
    }

    /** The stretch to loop so that every side shows the whole of a hit. */
    public TimeSpan loop(Attack attack) {
        return onEachSide(attack).values().stream()
                .map(ComparedHits::loop)
                .reduce((a, b) -> new TimeSpan(Math.min(a.from(), b.from()), Math.max(a.to(), b.to())))
                .orElseThrow();
    }

    public static TimeSpan loop(ShownHit hit) {
        return new TimeSpan(hit.seconds() - BEFORE_HIT_SECONDS, hit.lastFrozenSeconds() + AFTER_FREEZE_SECONDS);
    }
}
