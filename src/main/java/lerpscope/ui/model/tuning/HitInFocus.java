package lerpscope.ui.model.tuning;

import java.util.Map;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.ShownHit;
import lerpscope.document.source.ComparedHits;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.recording.Attack;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;

/** The hit that costs and chart are about: the one being looped, or else the one nearest to the playhead. */
public final class HitInFocus {
    private static final double SECONDS_WITHOUT_A_HIT = 3;

    private final Workbench bench;
    private final ObjectProperty<Map<Side, ShownHit>> onEachSide = new SimpleObjectProperty<>(Map.of());
    private ComparedHits hits;
    private Optional<Attack> attack = Optional.empty();

    public HitInFocus(Workbench bench) {
        this.bench = bench;
        hits = new ComparedHits(bench.snapshot().getValue());
        bench.snapshot().addListener((property, was, is) -> {
            hits = new ComparedHits(is);
            show(nearest(bench, hits));
        });
        bench.playback.frame.addListener((property, was, is) -> follow());
        bench.playback.selection.addListener((property, was, is) -> follow());
        follow();
    }

    /** What is being looped; or else the hit in focus; or else, where nothing is hit, a moment from the playhead on. */
    public static TimeSpan loop(Workbench bench, Side side) {
        ComparedHits hits = new ComparedHits(bench.snapshot().getValue());
        double now = bench.playback.seconds();
        return bench.playback
                .selection
                .get()
                .or(() ->
                        nearest(bench, hits).flatMap(hit -> hits.of(side, hit)).map(ComparedHits::loop))
                .orElse(new TimeSpan(now, now + SECONDS_WITHOUT_A_HIT).within(bench.playback.whole()));
    }

    private static Optional<Attack> nearest(Workbench bench, ComparedHits hits) {
        return hits.nearest(bench.playback
                .selection
                .get()
                .map(loop -> loop.from() + ComparedHits.BEFORE_HIT_SECONDS)
                .orElse(bench.playback.seconds()));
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
        Optional<Attack> nearest = nearest(bench, hits);
        if (!nearest.equals(attack)) {
            show(nearest);
        }
    }

    private void show(Optional<Attack> shown) {
        attack = shown;
        onEachSide.set(shown.map(hits::onEachSide).orElse(Map.of()));
    }
}
