package lerpscope.ui.model.tuning;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.ShownHit;
import lerpscope.document.ComparedHits;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Attack;
import lerpscope.settings.Side;
import lerpscope.ui.model.playback.Playback;

/** The hit that costs and chart are about: the one being looped, or else the one nearest to the playhead. */
public final class HitInFocus {
    private static final double SECONDS_WITHOUT_A_HIT = 3;

    private final Playback playback;
    private final ObjectProperty<Map<Side, ShownHit>> onEachSide = new SimpleObjectProperty<>(Map.of());
    private ComparedHits hits;
    private Optional<Attack> attack = Optional.empty();

    public HitInFocus(ObservableValue<ComparisonSnapshot> snapshot, Playback playback) {

        this.playback = playback;
        hits = new ComparedHits(snapshot.getValue());
        snapshot.addListener((property, was, is) -> {
            hits = new ComparedHits(is);
            show(nearest(playback, hits));
        });
        playback.frame.addListener((property, was, is) -> follow());
        playback.selection.addListener((property, was, is) -> follow());
        follow();
    }

    /** What is being looped; or else the hit in focus; or else, where nothing is hit, a moment from the playhead on. */
    public static TimeSpan loop(ObservableValue<ComparisonSnapshot> snapshot, Playback playback, Side side) {
        ComparedHits hits = new ComparedHits(snapshot.getValue());
        double now = playback.seconds();
        return playback.selection
                .get()
                .or(() -> nearest(playback, hits)
                        .flatMap(hit -> hits.of(side, hit))
                        .map(ComparedHits::loop))
                .orElse(new TimeSpan(now, now + SECONDS_WITHOUT_A_HIT).within(playback.whole()));
    }

    private static Optional<Attack> nearest(Playback playback, ComparedHits hits) {
        return hits.nearest(playback.selection
                .get()
                .map(loop -> loop.from() + ComparedHits.BEFORE_HIT_SECONDS)
                .orElse(playback.seconds()));
    }

    /** Empty where nothing is hit. */
    public ObservableValue<Map<Side, ShownHit>> onEachSide() {
        return onEachSide;
    }

    public Optional<Attack> attack() {
        return attack;
    }

    ComparedHits hits() {
        return hits;
    }

    private void follow() {
        Optional<Attack> nearest = nearest(playback, hits);
        if (!nearest.equals(attack)) {
            show(nearest);
        }
    }

    private void show(Optional<Attack> shown) {
        attack = shown;
        onEachSide.set(shown.map(hits::onEachSide).orElse(Map.of()));
    }
}
