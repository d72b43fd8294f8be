package lerpscope.ui.controls;

import java.util.List;
import java.util.Optional;
import java.util.OptionalDouble;
import java.util.function.Function;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.VBox;
import lerpscope.document.TeleportAdvice;
import lerpscope.presentation.blend.TeleportThresholdRange;
import lerpscope.presentation.blend.TeleportThresholdRange.Bound;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.setup.scene.NumberFormat.Quantity;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.scene.NumberEntry;
import lerpscope.ui.model.tuning.TeleportTuning;
import lerpscope.ui.widgets.EntryField;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/**
 * The designer's own blink and dash, the thresholds that are safe, and what becomes of each jump. No text here can
 * change the panel's height, so no field moves when another is typed in.
 */
final class TeleportPanel {
    private static final double HINT_HEIGHT = 44;

    private final Workbench bench;
    private final TeleportTuning tuning;
    private final ObservableValue<Optional<TeleportAdvice>> advice;

    private TeleportPanel(Workbench bench) {
        this.bench = bench;
        tuning = new TeleportTuning(bench);
        advice = tuning.review().map(review -> review.map(TeleportTuning.Review::advice));
    }

    static CollapsiblePanel.Spec spec(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "teleport",
                "Teleport",
                "Unfolds the distance above which a move is snapped and not blended.",
                List.of(Setting.TELEPORT_THRESHOLD),
                settings -> settings.get(Setting.TELEPORT_SIGNAL)
                        ? "signal"
                        : bench.lengths.unit().getValue().threshold(settings.get(Setting.TELEPORT_THRESHOLD)),
                () -> new TeleportPanel(bench).content());
    }

    private Node content() {
        return Widgets.column(
                ControlRows.onlyIfTaken(bench.document, Setting.BLINK_DISTANCE, ownMoves()),
                ControlRows.heading("Threshold", "a longer move snaps"),
                adviceCard(),
                ControlRows.eachSide(bench.document, Setting.TELEPORT_THRESHOLD, this::threshold),
                new SideTable("teleport", 56)
                        .controls(
                                "Game marks blinks",
                                ControlRows.toggles(bench.document, bench.messages, Setting.TELEPORT_SIGNAL)),
                new JumpList(bench.snapshot(), bench.lengths, tuning));
    }

    private Node ownMoves() {
        Label dash = Widgets.named("own-moves", Widgets.label("", "muted", "small"));
        Widgets.watch(() -> dash.setText(tuning.ownDash()), bench.source(), bench.lengths.unit());
        return new VBox(
                4,
                ControlRows.heading("The player's moves", "A and B"),
                field("Blink", Quantity.LENGTH, Setting.BLINK_DISTANCE),
                field("Dash", Quantity.LENGTH, Setting.DASH_DISTANCE),
                field("Dash time", Quantity.MILLIS, Setting.DASH_MS),
                field("Ticks a second", Quantity.PLAIN, Setting.TICK_RATE),
                dash);
    }

    private Node field(String label, Quantity quantity, Setting<Double> setting) {
        NumberEntry entry = bench.lengths.entry(label, quantity, setting, Side.A);
        return EntryField.labelled(bench.scene, "own-" + setting.name(), label, () -> Optional.of(entry));
    }

    private Node adviceCard() {
        Label headline = Widgets.named("threshold-advice", new Label());
        Label hint = Widgets.named("threshold-hint", Widgets.paragraph("", "muted", "small"));
        hint.setMinHeight(HINT_HEIGHT);
        hint.setPrefHeight(HINT_HEIGHT);
        hint.setAlignment(Pos.TOP_LEFT);
        Widgets.watch(
                () -> {
                    Optional<TeleportAdvice> shown = advice.getValue();
                    boolean clashes =
                            shown.filter(known -> !known.range().exists()).isPresent();
                    headline.setText(shown.map(TeleportAdvice::headline).orElse("Looking for teleports…"));
                    headline.getStyleClass()
                            .setAll("label", "small", "card-title", clashes ? "fail-text" : "pass-text");
                    hint.setText(shown.map(TeleportAdvice::hint).orElse(""));
                },
                advice);
        VBox card = Widgets.styled(
                new VBox(
                        2,
                        headline,
                        bound("longest-move", TeleportAdvice::longestMove, TeleportThresholdRange::longestMove),
                        bound("shortest-blink", TeleportAdvice::shortestBlink, TeleportThresholdRange::shortestBlink),
                        hint),
                "card");
        card.setStyle("-fx-padding: 6 8 2 8;");
        return card;
    }

    private Node bound(
            String id, Function<TeleportAdvice, String> text, Function<TeleportThresholdRange, Optional<Bound>> end) {
        Button link = Widgets.button(
                id,
                "",
                "Goes to this move, which is one end of the safe range.",
                () -> advice.getValue()
                        .flatMap(shown -> end.apply(shown.range()))
                        .ifPresent(move -> tuning.goTo(move.actor(), move.tick())));
        link.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Widgets.watch(() -> link.setText(advice.getValue().map(text).orElse(" ")), advice);
        return Widgets.styled(link, "link");
    }

    private Node threshold(Side side) {
        String id = "teleport-threshold-" + Domain.Choice.word(side);
        NumberEntry entry =
                bench.lengths.entry("Threshold of " + side, Quantity.LENGTH, Setting.TELEPORT_THRESHOLD, side);
        SegmentedControl<Boolean> presets = new SegmentedControl<>(
                id,
                List.of(false, true),
                on -> on ? "Recommended" : "Off",
                on -> on ? "Sets a threshold from inside the safe range." : "Blends every move, however long.",
                on -> entry.change().accept(on ? recommended().orElse(0) : 0));
        presets.button(false).setMinWidth(28);
        presets.button(false).setPrefWidth(28);
        presets.button(true).setPrefWidth(62);
        Widgets.watch(
                () -> {
                    double threshold = entry.value().getAsDouble();
                    presets.button(true)
                            .setText(
                                    advice.getValue().map(TeleportAdvice::offer).orElse("…"));
                    presets.button(true).setDisable(recommended().isEmpty());
                    presets.showAny(Optional.of(threshold > 0)
                            .filter(on -> !on || recommended().equals(OptionalDouble.of(threshold))));
                },
                advice,
                bench.source());
        return Widgets.row(
                Widgets.growing(presets), EntryField.withUnit(bench.scene, id + "-field", () -> Optional.of(entry)));
    }

    private OptionalDouble recommended() {
        return advice.getValue().map(TeleportAdvice::recommended).orElse(OptionalDouble.empty());
    }
}
