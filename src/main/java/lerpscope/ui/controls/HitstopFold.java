package lerpscope.ui.controls;

import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import lerpscope.document.source.ComparisonSnapshot;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.Setting;
import lerpscope.ui.model.Hitstops;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Knob;
import lerpscope.ui.widgets.Parts;
import lerpscope.ui.widgets.SideTable;

/** How long a hit freezes, and what release costs. */
final class HitstopFold {
    /** Lengths that shipped games use. */
    private static final List<Double> PRESETS = List.of(20.0, 50.0, 100.0, 233.0);

    private HitstopFold() {}

    static Fold.Spec spec(Workbench bench) {
        return new Fold.Spec(
                "hitstop",
                "Hitstop",
                "Unfolds the length and mode of the freeze on a hit.",
                List.of(Setting.HITSTOP_MS),
                settings -> settings.text(Setting.HITSTOP_MS) + " ms",
                () -> content(bench));
    }

    private static Node content(Workbench bench) {
        Label actor = Parts.label("", "heading");
        SideTable costs = new SideTable("hitstop-readout", 50)
                .controls("Recovery", Rows.toggles(bench, Setting.HITSTOP_RECOVERY));
        Parts.watch(
                () -> {
                    if (bench.panel.get().equals("hitstop")) {
                        ComparisonSnapshot snapshot = bench.snapshot().getValue();
                        actor.setText("ON RELEASE: " + snapshot.charts().actorName());
                        costs.show(Hitstops.readouts(snapshot));
                    }
                },
                bench.snapshot(),
                bench.panel);
        return Parts.column(
                Parts.growing(Parts.button(
                        "loop-hit",
                        "Loop the next hit",
                        "Plays the moment around the next hit over and over, A beside B.",
                        () -> Hitstops.loopNext(bench))),
                Parts.label("Length, ms"),
                Rows.eachSide(bench, Setting.HITSTOP_MS, side -> {
                    Knob<Double> length = Knob.of(bench, Setting.HITSTOP_MS, side);
                    return new VBox(3, Parts.row(Knob.slider(length), length.field()), length.segments(PRESETS));
                }),
                Parts.label("What freezes"),
                Rows.segments(bench, Setting.HITSTOP_MODE, List.of(HitstopMode.values())),
                actor,
                costs);
    }
}
