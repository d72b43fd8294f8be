package lerpscope.ui.controls;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.Setting;
import lerpscope.ui.model.HitstopTuning;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.SettingBinding;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** How long a hit freezes, and what release costs. */
final class HitstopPanel {
    /** Lengths that shipped games use. */
    private static final List<Double> PRESETS = List.of(20.0, 50.0, 100.0, 233.0);

    private HitstopPanel() {}

    static CollapsiblePanel.Spec spec(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "hitstop",
                "Hitstop",
                "Unfolds the length and mode of the freeze on a hit.",
                List.of(Setting.HITSTOP_MS),
                settings -> settings.text(Setting.HITSTOP_MS) + " ms",
                () -> content(bench));
    }

    private static Node content(Workbench bench) {
        Label actor = Widgets.label("", "heading");
        SideTable costs = new SideTable("hitstop-readout", 50)
                .controls("Recovery", ControlRows.toggles(bench, Setting.HITSTOP_RECOVERY));
        Widgets.watch(
                () -> {
                    if (bench.panel.get().equals("hitstop")) {
                        ComparisonSnapshot snapshot = bench.snapshot().getValue();
                        actor.setText("ON RELEASE: " + snapshot.charts().actorName());
                        costs.show(HitstopTuning.readouts(snapshot));
                    }
                },
                bench.snapshot(),
                bench.panel);
        return Widgets.column(
                Widgets.growing(Widgets.button(
                        "loop-hit",
                        "Loop the next hit",
                        "Plays the moment around the next hit over and over, A beside B.",
                        () -> HitstopTuning.loopNext(bench))),
                Widgets.label("Length, ms"),
                ControlRows.eachSide(bench, Setting.HITSTOP_MS, side -> {
                    SettingBinding<Double> length = SettingBinding.of(bench, Setting.HITSTOP_MS, side);
                    return new VBox(
                            3, Widgets.row(SettingBinding.slider(length), length.field()), length.segments(PRESETS));
                }),
                Widgets.label("What freezes"),
                ControlRows.segments(bench, Setting.HITSTOP_MODE, List.of(HitstopMode.values())),
                actor,
                costs);
    }
}
