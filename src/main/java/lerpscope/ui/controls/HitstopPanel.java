package lerpscope.ui.controls;

import java.util.List;
import java.util.Optional;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.geometry.HPos;
import javafx.geometry.Insets;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import lerpscope.document.SideCaptions;
import lerpscope.paint.world.Labels;
import lerpscope.presentation.PerHit;
import lerpscope.recording.Attack;
import lerpscope.recording.HitKind;
import lerpscope.settings.Decimals;
import lerpscope.settings.Domain;
import lerpscope.settings.HitstopMode;
import lerpscope.settings.HitstopPreset;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.HitMarks;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.tuning.HitInFocus;
import lerpscope.ui.model.tuning.HitstopCosts;
import lerpscope.ui.model.tuning.HitstopTuning;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.SideTable;
import lerpscope.ui.widgets.Widgets;

/** How long each kind of hit freezes, what freezes and shakes, and what that costs. Every control sets one side. */
final class HitstopPanel {
    private final Workbench bench;
    private final HitstopTuning tuning;
    private final HitstopControls controls;
    private final HitInFocus focus;

    private HitstopPanel(Workbench bench) {
        this.bench = bench;
        tuning = new HitstopTuning(bench);
        controls = new HitstopControls(
                bench.document, bench.lengths, tuning, bench.snapshot().map(shown -> bench.hitMarks.unit()));
        focus = new HitInFocus(bench.snapshot(), bench.playback);
    }

    static CollapsiblePanel.Spec spec(Workbench bench) {
        return new CollapsiblePanel.Spec(
                "hitstop",
                "Hitstop",
                "Unfolds the lengths, mode, shake and ease of the freeze on a hit.",
                List.of(Setting.HITSTOP_MS),
                settings -> Decimals.upTo(settings.get(Setting.HITSTOP_MS), 0) + " ms",
                () -> new HitstopPanel(bench).content());
    }

    private Node content() {
        return Widgets.column(
                marking(),
                Widgets.row(Widgets.rigid(Widgets.label("Lengths in")), Widgets.growing(units())),
                lengths(),
                Widgets.label("What freezes"),
                ControlRows.eachSide(bench.document, Setting.HITSTOP_MODE, this::modes),
                controls.timeSliders("Victim holds longer", Setting.HITSTOP_VICTIM_MS),
                shakes(),
                controls.timeSliders("Ease back over", Setting.HITSTOP_EASE_MS),
                costs());
    }

    /** Only for a game's recording, whose hits the user places. */
    private Node marking() {
        HitMarks marks = bench.hitMarks;
        Label caption = Widgets.named("mark-caption", Widgets.paragraph("", "small"));
        SegmentedControl<HitKind> kinds = new SegmentedControl<>(
                "mark",
                List.of(HitKind.values()),
                HitstopPanel::label,
                kind -> "Gives the selected actor a " + kind.noun() + " at the playhead.",
                marks::mark);
        Button remove = Widgets.rigid(Widgets.styled(
                Widgets.button("mark-remove", "Remove", "Takes this hit away.", marks::remove), "compact"));
        VBox box = Widgets.column(caption, Widgets.row(Widgets.growing(kinds), remove));
        Widgets.watch(
                () -> {
                    Optional<Attack> hit = marks.atPlayhead();
                    Widgets.show(box, marks.game().isPresent());
                    kinds.showAny(hit.map(Attack::kind));
                    remove.setVisible(hit.isPresent());
                    caption.setText((hit.isPresent()
                                    ? "The hit at the playhead, on "
                                    : "Mark a hit at the playhead, on ")
                            + Labels.shortName(hit.map(Attack::victim)
                                    .orElse(bench.snapshot().getValue().charts().actorName())));
                },
                bench.snapshot(),
                bench.playback.playhead.map(playhead -> marks.atPlayhead()));
        return box;
    }

    private static String label(HitKind kind) {
        return SideCaptions.label(Domain.Choice.word(kind));
    }

    /** One kind of hit at a time. It follows the hit that is looped. */
    private Node shakes() {
        ObjectProperty<HitKind> chosen = new SimpleObjectProperty<>(HitKind.LIGHT);
        SegmentedControl<HitKind> kinds = new SegmentedControl<>(
                "shake-of",
                List.of(HitKind.values()),
                HitstopPanel::label,
                kind -> "Makes the two rows below set the shake of a " + kind.noun() + ".",
                chosen::set);
        VBox box = Widgets.column(Widgets.row(Widgets.rigid(Widgets.label("Shake of")), Widgets.growing(kinds)));
        for (HitKind kind : HitKind.values()) {
            Node rows = Widgets.column(
                    controls.shakeSliders("Victim shakes", PerHit.VICTIM_SHAKE, kind),
                    controls.shakeSliders("Camera shakes", PerHit.CAMERA_SHAKE, kind));
            Widgets.watch(() -> Widgets.show(rows, chosen.get() == kind), chosen);
            box.getChildren().add(rows);
        }
        Widgets.watch(() -> kinds.show(chosen.get()), chosen);
        // The rows must not change under the pointer as hits play by, so they follow only a loop or a paused playhead.
        Widgets.watch(
                () -> focus.attack()
                        .filter(hit -> bench.playback.selection.get().isPresent() || !bench.playback.playing.get())
                        .map(Attack::kind)
                        .ifPresent(chosen::set),
                bench.playback.selection,
                focus.onEachSide().map(any -> focus.attack()));
        return box;
    }

    private Node lengths() {
        GridPane grid = Widgets.styled(new GridPane(), "hitstop-lengths");
        for (Side side : Side.values()) {
            Node badge = controls.shownIfTaken(Widgets.badge(side), Setting.HITSTOP_MS, side);
            GridPane.setHalignment(badge, HPos.CENTER);
            grid.add(badge, side == Side.A ? 1 : 2, 0);
        }
        for (HitKind kind : HitKind.values()) {
            String label = label(kind);
            Setting<?> length = PerHit.LENGTH.setting(kind);
            grid.addRow(
                    grid.getRowCount(),
                    Widgets.rigid(Widgets.label(label)),
                    controls.timeField(label, length, Side.A),
                    controls.timeField(label, length, Side.B),
                    loop(kind));
        }
        grid.addRow(grid.getRowCount(), Widgets.rigid(Widgets.label("Preset")), presets(Side.A), presets(Side.B));
        return grid;
    }

    private SegmentedControl<Boolean> units() {
        SegmentedControl<Boolean> units = new SegmentedControl<>(
                "hitstop-unit",
                List.of(false, true),
                frames -> frames ? "frames" : "ms",
                frames -> "Lengths are entered and read in " + (frames ? "frames of a 60 fps game." : "milliseconds."),
                tuning.inFrames::set);
        Widgets.watch(() -> units.show(tuning.inFrames.get()), tuning.inFrames);
        return units;
    }

    /** It is lit while a hit of its kind is being looped. */
    private Node loop(HitKind kind) {
        Button button = Widgets.growing(Widgets.button(
                "loop-" + Domain.Choice.word(kind),
                "▶ Loop",
                "Plays the next " + kind.noun() + " over and over, A beside B.",
                () -> tuning.loopNext(kind)));
        GridPane.setHgrow(button, Priority.ALWAYS);
        button.setAccessibleText("Loop the next " + kind.noun());
        Widgets.watch(
                () -> {
                    button.getStyleClass().remove("accent");
                    if (bench.playback.selection.get().isPresent()
                            && focus.attack().filter(hit -> hit.kind() == kind).isPresent()) {
                        button.getStyleClass().add("accent");
                    }
                },
                bench.source(),
                focus.onEachSide(),
                bench.playback.selection);
        return button;
    }

    private Node presets(Side side) {
        String id = "hitstop-preset-" + Domain.Choice.word(side);
        MenuButton menu = Widgets.explained(
                Widgets.named(id, Widgets.styled(new MenuButton(side.name()), "presets", Widgets.sideClass(side))),
                "Gives " + side + " the lengths of a shipped game.");
        menu.setAccessibleText("Presets for " + side);
        for (HitstopPreset preset : HitstopPreset.values()) {
            MenuItem item = new MenuItem(preset.title());
            item.setId(id + "-" + Domain.Choice.word(preset));
            item.setOnAction(event -> tuning.change(
                    side,
                    settings -> settings.taking(
                            preset.putInto(settings),
                            setting -> bench.source().getValue().takes(side, setting))));
            menu.getItems().add(item);
        }
        return controls.shownIfTaken(menu, Setting.HITSTOP_MS, side);
    }

    private Node modes(Side side) {
        SegmentedControl<HitstopMode> modes = new SegmentedControl<>(
                "hitstop-mode-" + Domain.Choice.word(side),
                List.of(HitstopMode.values()),
                mode -> SideCaptions.label(Domain.Choice.word(mode)),
                HitstopMode::sentence,
                mode -> tuning.change(side, settings -> settings.with(Setting.HITSTOP_MODE, mode)));
        modes.setAccessibleText("What freezes in " + side);
        Widgets.watch(() -> modes.show(bench.settings(side).get(Setting.HITSTOP_MODE)), bench.source());
        return modes;
    }

    private Node costs() {
        Label heading = Widgets.named("hitstop-costs", Widgets.label("", "heading"));
        SideTable table = new SideTable("hitstop-readout", 56).headed(heading);
        VBox.setMargin(table, new Insets(6, 0, 0, 0));
        Runnable show = () -> {
            HitstopCosts costs = HitstopCosts.of(bench.snapshot(), bench.lengths, focus);
            heading.setText(costs.heading());
            table.show(costs.rows());
        };
        show.run();
        Widgets.watch(
                () -> {
                    if (bench.view.panel.get().equals("hitstop")) {
                        show.run();
                    }
                },
                bench.snapshot(),
                focus.onEachSide(),
                bench.lengths.unit(),
                bench.view.panel);
        return table.controls(
                "Clock catches up", ControlRows.toggles(bench.document, bench.messages, Setting.HITSTOP_RECOVERY));
    }
}
