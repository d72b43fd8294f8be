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
import lerpscope.ui.model.Teleports;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Knob;
import lerpscope.ui.widgets.Parts;
import lerpscope.ui.widgets.Segments;
import lerpscope.ui.widgets.SideTable;
import org.jspecify.annotations.Nullable;

/** The teleport threshold, the designer's own blink and dash, and what becomes of each jump. */
final class TeleportFold {
    private TeleportFold() {}

    static Fold.Spec spec(Workbench bench) {
        return new Fold.Spec(
                "teleport",
                "Teleport",
                "Unfolds the distance above which a move is snapped and not blended.",
                List.of(Setting.TELEPORT_THRESHOLD),
                settings ->
                        settings.get(Setting.TELEPORT_SIGNAL) ? "signal" : settings.text(Setting.TELEPORT_THRESHOLD),
                () -> content(bench));
    }

    private static Node content(Workbench bench) {
        Label perTick = Parts.named("own-moves", Parts.paragraph("", "muted", "small"));
        Label advice = Parts.named("threshold-advice", Parts.paragraph("", "advice"));
        ListView<Teleports.Row> jumps = jumpList(bench);
        Parts.watch(
                () -> {
                    if (bench.panel.get().equals("teleport")) {
                        ComparisonSnapshot snapshot = bench.snapshot().getValue();
                        perTick.setText(
                                Teleports.ownMovesPerTick(snapshot.source().settings(Side.A)));
                        advice.setText(String.join("\n", Teleports.advice(snapshot)));
                        jumps.getItems().setAll(Teleports.rows(snapshot));
                    }
                },
                bench.snapshot(),
                bench.panel);
        Node own = Parts.column(
                Rows.heading("Your moves", "A and B"),
                Rows.field(bench, "Blink, units", Setting.BLINK_DISTANCE),
                Rows.pair(bench, "Dash", Setting.DASH_DISTANCE, "in", Setting.DASH_MS, "ms"),
                perTick);
        return Parts.column(
                Parts.label("Threshold, units a tick"),
                Rows.eachSide(
                        bench,
                        Setting.TELEPORT_THRESHOLD,
                        side -> threshold(Knob.of(bench, Setting.TELEPORT_THRESHOLD, side))),
                new SideTable("teleport", 56)
                        .controls("Signal each blink", Rows.toggles(bench, Setting.TELEPORT_SIGNAL)),
                Rows.onlyIfTaken(bench, Setting.BLINK_DISTANCE, own),
                advice,
                jumps);
    }

    private static Node threshold(Knob<Double> knob) {
        Segments<Double> presets = knob.segments(List.of(0.0, Teleports.RECOMMENDED_THRESHOLD));
        presets.button(Teleports.RECOMMENDED_THRESHOLD).setText("12 recommended");
        return Parts.row(Parts.growing(presets), knob.field());
    }

    private static ListView<Teleports.Row> jumpList(Workbench bench) {
        ListView<Teleports.Row> list = Parts.explained(
                Parts.named("jumps", new ListView<>()),
                "Each jump and what A and B make of it; click one to go there.");
        list.setAccessibleText("Jumps");
        list.setPlaceholder(Parts.label("No jumps", "muted"));
        list.setPrefHeight(190);
        list.setFixedCellSize(38);
        list.setCellFactory(view -> new ListCell<>() {
            @Override
            protected void updateItem(Teleports.@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                setPrefWidth(0);
                setGraphic(
                        row == null || empty
                                ? null
                                : describe(row, Teleports.sides(bench.snapshot().getValue())));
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

    private static Node describe(Teleports.Row row, List<Side> sides) {
        Jump jump = row.jump();
        HBox outcomes = Parts.row();
        boolean alike =
                sides.size() > 1 && row.on(Side.A).cut() == row.on(Side.B).cut();
        for (Side side : alike ? List.of(Side.A) : sides) {
            boolean right = row.on(side).isRight();
            outcomes.getChildren()
                    .add(Parts.label(
                            (alike ? "A and B" : side.name())
                                    + (right ? " ✓ " : " ✕ ")
                                    + row.on(side).outcome(),
                            "small",
                            right ? "pass-text" : "fail-text"));
        }
        return new VBox(
                Parts.label(
                        Decimals.fixed(row.seconds(), 1) + " s " + jump.actor() + ": "
                                + Domain.Choice.word(jump.type()).replace('-', ' ') + " "
                                + Decimals.upTo(jump.unitsPerTick(), 2),
                        "small"),
                outcomes);
    }
}
