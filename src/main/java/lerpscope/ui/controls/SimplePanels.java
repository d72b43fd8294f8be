package lerpscope.ui.controls;

import java.util.Arrays;
import java.util.List;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import lerpscope.document.source.SideCaptions;
import lerpscope.settings.Bug;
import lerpscope.settings.CameraMode;
import lerpscope.settings.Domain;
import lerpscope.settings.HudMode;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** The collapsible panels that hold only a few plain controls. */
final class SimplePanels {
    private SimplePanels() {}

    static CollapsiblePanel.Spec floors(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "floors",
                "Floors and HUD",
                "Unfolds what a floor load does, and what the orbs show.",
                List.of(Setting.EPOCH_RESET),
                settings -> settings.get(Setting.EPOCH_RESET) ? "reset" : "slide",
                () -> Widgets.column(
                        new SideTable("floors", 56)
                                .controls("Reset on a load", ControlRows.toggles(bench, Setting.EPOCH_RESET)),
                        Widgets.label("Health and mana orbs"),
                        ControlRows.segments(bench, Setting.HUD, List.of(HudMode.values()))));
    }

    static CollapsiblePanel.Spec camera(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "camera",
                "Camera",
                "Unfolds what the camera follows.",
                List.of(Setting.CAMERA),
                settings -> settings.text(Setting.CAMERA),
                () -> Widgets.column(
                        ControlRows.segments(bench, Setting.CAMERA, List.of(CameraMode.values())),
                        Widgets.paragraph(
                                "Drawn follows the player as drawn. Tick follows its tick position, which is a bug.",
                                "muted",
                                "small")));
    }

    static CollapsiblePanel.Spec world(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "world",
                "World and limits",
                "Unfolds the tick rate, the length of the run, the seed and the standing limit.",
                List.of(Setting.STANDING_LIMIT),
                settings -> bench.setup().isEmpty()
                        ? ""
                        : settings.text(Setting.TICK_RATE) + " Hz, " + settings.text(Setting.SECONDS) + " s",
                () -> Widgets.column(
                        ControlRows.heading("World", "A and B"),
                        ControlRows.field(bench, "Tick rate, Hz", Setting.TICK_RATE),
                        ControlRows.field(bench, "Length, s", Setting.SECONDS),
                        ControlRows.field(bench, "Seed", Setting.SEED),
                        ControlRows.field(bench, "Standing limit, units", Setting.STANDING_LIMIT)));
    }

    static CollapsiblePanel.Spec bugs(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "bugs",
                "More bugs",
                "Unfolds every known cause of jitter, to hold against your own charts.",
                List.of(Setting.SPAWN_RESET),
                settings -> {
                    long count = Arrays.stream(Bug.values())
                            .filter(bug -> bug.isIn(settings))
                            .count();
                    return count == 0 ? "none" : String.valueOf(count);
                },
                () -> {
                    SideTable table = new SideTable("bugs", 74);
                    for (Bug bug : Bug.values()) {
                        table.controls(SideCaptions.label(bug.id()), side -> bugBox(bench, bug, side));
                    }
                    return table;
                });
    }

    private static Node bugBox(Workbench bench, Bug bug, Side side) {
        Settings recipe = bug.putInto(Settings.DEFAULTS);
        CheckBox box = Widgets.explained(
                Widgets.named("bug-" + bug.id() + "-" + Domain.Choice.word(side), new CheckBox()),
                "Gives " + side + " " + String.join(" ", recipe.flags(recipe.differences(Settings.DEFAULTS))) + ".");
        box.setAccessibleText(bug.id() + " in " + side);
        box.setOnAction(event -> bench.change(side, box.isSelected() ? bug::putInto : bug::takeOutOf));
        Widgets.watch(() -> box.setSelected(bug.isIn(bench.settings(side))), bench.source());
        return box;
    }
}
