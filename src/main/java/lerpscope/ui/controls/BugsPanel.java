package lerpscope.ui.controls;

import java.util.Arrays;
import java.util.List;
import javafx.geometry.HPos;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.GridPane;
import lerpscope.document.SideCaptions;
import lerpscope.settings.Bug;
import lerpscope.settings.BugGroup;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.demo.BugSwitch;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** A switch for every known cause, grouped by what a player sees. */
final class BugsPanel {
    private BugsPanel() {}

    static CollapsiblePanel.Spec spec(Workbench bench, Documents documents) {
        return new CollapsiblePanel.Spec(
                "bugs",
                "More bugs",
                "Unfolds every known cause of jitter, to hold against your own charts.",
                List.of(Setting.SPAWN_RESET),
                settings -> {
                    long count = Arrays.stream(Bug.values())
                            .filter(bug -> bug.isIn(settings))
                            .count();
                    return count == 0 ? "none on" : count + " on";
                },
                () -> Widgets.column(Arrays.stream(BugGroup.values())
                        .map(group -> table(bench, documents, group))
                        .toArray(Node[]::new)));
    }

    private static Node table(Workbench bench, Documents documents, BugGroup group) {
        SideTable table = new SideTable("bugs-" + Domain.Choice.word(group), 78);
        table.add(Widgets.label(group.title(), "heading"), 0, 0);
        Arrays.stream(Bug.values()).filter(bug -> bug.group() == group).forEach(bug -> {
            table.controls(
                    SideCaptions.label(bug.id()), side -> box(bench, new BugSwitch(bench, documents, bug, side)));
            Node code = CodeLink.of(bench.document, bench.adviceEngine, bench.messages, bug);
            GridPane.setHalignment(code, HPos.RIGHT);
            table.add(code, 0, table.getRowCount() - 1);
        });
        return table;
    }

    private static Node box(Workbench bench, BugSwitch toggle) {
        Bug bug = toggle.bug();
        Side side = toggle.side();
        CheckBox box = Widgets.explained(
                Widgets.named("bug-" + bug.id() + "-" + Domain.Choice.word(side), new CheckBox()),
                "Gives " + side + " "
                        + String.join(" ", bug.putInto(Settings.DEFAULTS).flags(bug.settings()))
                        + ", and goes to where it shows.");
        box.setAccessibleText(bug.id() + " in " + side);
        box.setOnAction(event -> toggle.set(box.isSelected()));
        Widgets.watch(
                () -> {
                    box.setSelected(toggle.isOn());
                    box.setDisable(!toggle.isUsable());
                },
                bench.source());
        return box;
    }
}
