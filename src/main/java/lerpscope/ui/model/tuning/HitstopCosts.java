package lerpscope.ui.model.tuning;

import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import lerpscope.analysis.FreezeCost;
import lerpscope.analysis.HitCost;
import lerpscope.analysis.ShownHit;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartedActor;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Side;
import lerpscope.ui.model.findings.ReadoutRow;
import lerpscope.ui.model.scene.Lengths;

/** What a hitstop costs each side, as a table: in a scene the hit in focus, and in a game the selected actor's worst. */
public record HitstopCosts(String heading, List<ReadoutRow> rows) {
    private record Cost(HitCost ofHit, double shareFrozen) {}

    public static HitstopCosts of(ObservableValue<ComparisonSnapshot> snapshot, Lengths lengths, HitInFocus focus) {
        ComparisonSnapshot shown = snapshot.getValue();
        Map<Side, Cost> costs = new EnumMap<>(Side.class);
        String heading;
        if (!shown.source().isSimulated()) {
            heading = "WORST FREEZE: " + shown.charts().actorName();
            shown.charts()
                    .chartedActors()
                    .forEach(actor -> worst(actor).ifPresent(cost -> costs.put(actor.side(), cost)));
        } else {
            heading = focus.attack()
                    .map(hit -> "What this " + hit.kind().noun() + " does")
                    .orElse("No hit yet")
                    .toUpperCase(Locale.ROOT);
            focus.onEachSide()
                    .getValue()
                    .forEach((side, hit) -> costs.put(
                            side,
                            new Cost(
                                    HitCost.of(hit),
                                    ShownHit.shareFrozen(focus.hits().of(side), shown.timeline()))));
        }
        LengthUnit unit = lengths.unit().getValue();
        return new HitstopCosts(
                heading,
                List.of(
                        row("Frozen frames", costs, cost -> frames(cost.ofHit)),
                        row("Jump, " + unit.name(), costs, cost -> unit.number(cost.ofHit.jumpUnits())),
                        row("Fastest catch-up", costs, cost -> Decimals.fixed(cost.ofHit.fastest(), 1) + "×"),
                        row("Back to normal, ms", costs, cost -> millis(cost.ofHit.settleSeconds())),
                        row("Time frozen", costs, cost -> Decimals.fixed(cost.shareFrozen * 100, 1) + "%")));
    }

    private static ReadoutRow row(String label, Map<Side, Cost> costs, Function<Cost, String> text) {
        return new ReadoutRow(
                label, side -> Optional.ofNullable(costs.get(side)).map(text).orElse("–"));
    }

    /** Such as "5 + 2", where the victim holds for two frames more. */
    private static String frames(HitCost cost) {
        int more = cost.victimFrames() - cost.attackerFrames();
        return cost.attackerFrames() + (more > 0 ? " + " + more : "");
    }

    private static String millis(double seconds) {
        return Double.isInfinite(seconds) ? "never" : Decimals.fixed(seconds * 1000, 0);
    }

    /** A game's recording has no presentation times, so its costs are read from the strides. */
    private static Optional<Cost> worst(ChartedActor actor) {
        List<FreezeCost> freezes = FreezeCost.all(actor.analysis());
        if (freezes.isEmpty()) {
            return Optional.empty();
        }
        int frames = (int) most(freezes, FreezeCost::frames);
        return Optional.of(new Cost(
                new HitCost(
                        frames,
                        frames,
                        most(freezes, FreezeCost::jumpUnits),
                        most(freezes, FreezeCost::fastest),
                        most(freezes, FreezeCost::settleSeconds)),
                freezes.stream().mapToDouble(FreezeCost::frames).sum()
                        / actor.track().samples()));
    }

    private static double most(List<FreezeCost> freezes, ToDoubleFunction<FreezeCost> cost) {
        return freezes.stream().mapToDouble(cost).max().orElseThrow();
    }
}
