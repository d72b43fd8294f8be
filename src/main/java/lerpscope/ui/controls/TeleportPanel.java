package lerpscope.ui.controls;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.ListView;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.presentation.blend.Jump;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.TeleportTuning;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.SettingBinding;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;
import org.jspecify.annotations.Nullable;

/** The teleport threshold, the designer's own blink and dash, and what becomes of each jump. */
final class TeleportPanel {
    private TeleportPanel() {}

    static CollapsiblePanel.Spec spec(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "teleport",
                "Teleport",
                "Unfolds the distance above which a move is snapped and not blended.",
                List.of(Setting.TELEPORT_THRESHOLD),
                settings ->
                        settings.get(Setting.TELEPORT_SIGNAL) ? "signal" : settings.text(Setting.TELEPORT_THRESHOLD),
                () -> content(bench));
    }

    private static Node content(Workbench bench) {
        Label perTick = Widgets.named("own-moves", Widgets.paragraph("", "muted", "small"));
        Label advice = Widgets.named("threshold-advice", Widgets.paragraph("", "advice"));
        ListView<TeleportTuning.Row> jumps = jumpList(bench);
        Widgets.watch(
                () -> {
                    if (bench.panel.get().equals("teleport")) {
                        ComparisonSnapshot snapshot = bench.snapshot().getValue();
                        perTick.setText(
                                TeleportTuning.ownMovesPerTick(snapshot.source().settings(Side.A)));
                        advice.setText(String.join("\n", TeleportTuning.advice(snapshot)));
                        jumps.getItems().setAll(TeleportTuning.rows(snapshot));
                    }
                },
                bench.snapshot(),
                bench.panel);
        Node own = Widgets.column(
                ControlRows.heading("Your moves", "A and B"),
                ControlRows.field(bench, "Blink, units", Setting.BLINK_DISTANCE),
                ControlRows.pair(bench, "Dash", Setting.DASH_DISTANCE, "in", Setting.DASH_MS, "ms"),
                perTick);
        return Widgets.column(
                Widgets.label("Threshold, units a tick"),
                ControlRows.eachSide(
                        bench,
                        Setting.TELEPORT_THRESHOLD,
                        side -> threshold(SettingBinding.of(bench, Setting.TELEPORT_THRESHOLD, side))),
                new SideTable("teleport", 56)
                        .controls("Signal each blink", ControlRows.toggles(bench, Setting.TELEPORT_SIGNAL)),
                ControlRows.onlyIfTaken(bench, Setting.BLINK_DISTANCE, own),
                advice,
                jumps);
    }

    private static Node threshold(SettingBinding<Double> binding) {
        SegmentedControl<Double> presets = binding.segments(List.of(0.0, TeleportTuning.RECOMMENDED_THRESHOLD));
        presets.button(TeleportTuning.RECOMMENDED_THRESHOLD).setText("12 recommended");
        return Widgets.row(Widgets.growing(presets), binding.field());
    }

    private static ListView<TeleportTuning.Row> jumpList(Workbench bench) {
        ListView<TeleportTuning.Row> list = Widgets.explained(
                Widgets.named("jumps", new ListView<>()),
                "Each jump and what A and B make of it; click one to go there.");
        list.setAccessibleText("Jumps");
        list.setPlaceholder(Widgets.label("No jumps", "muted"));
        list.setPrefHeight(190);
        list.setFixedCellSize(38);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(TeleportTuning.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphic(
                        row == null || empty
                                ? null
                                : describe(
                                        row,
                                        TeleportTuning.sides(bench.snapshot().getValue())));
            }
        });
        list.getSelectionModel().selectedItemProperty().addListener((property, was, row) -> {
            if (row != null) {
                bench.playback.playing.set(false);
                bench.playback.seek(row.seconds());
                bench.select(row.jump().actor());
            }
        });
        return list;
    }

    private static Node describe(TeleportTuning.Row row, List<Side> sides) {
        Jump jump = row.jump();
        HBox outcomes = Widgets.row();
        boolean alike =
                sides.size() > 1 && row.on(Side.A).cut() == row.on(Side.B).cut();
        for (Side side : alike ? List.of(Side.A) : sides) {
            boolean right = row.on(side).isRight();
            outcomes.getChildren()
                    .add(Widgets.label(
                            (alike ? "A and B" : side.name())
                                    + (right ? " ✓ " : " ✕ ")
                                    + row.on(side).outcome(),
                            "small",
                            right ? "pass-text" : "fail-text"));
        }
        return new VBox(
                Widgets.label(
                        Decimals.fixed(row.seconds(), 1) + " s " + jump.actor() + ": "
                                + Domain.Choice.word(jump.type()).replace('-', ' ') + " "
                                + Decimals.upTo(jump.unitsPerTick(), 2),
                        "small"),
                outcomes);
    }
}
