package lerpscope.ui.dialogs;

import java.util.List;
import java.util.function.Function;
import javafx.beans.binding.Bindings;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import javafx.collections.FXCollections;
import javafx.scene.Node;
import javafx.scene.control.ButtonBar;
import javafx.scene.control.ButtonType;
import javafx.scene.control.Dialog;
import javafx.scene.control.Label;
import javafx.scene.layout.VBox;
import javafx.stage.Window;
import lerpscope.analysis.Selection;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.recording.Track;
import lerpscope.settings.Side;
import lerpscope.ui.model.files.Exports;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Theme;
import lerpscope.ui.widgets.Widgets;
import org.controlsfx.control.CheckListView;

/** Asks which sides, which time and which actors to export. */
public final class ExportDialog {
    private ExportDialog() {}

    public static void show(
            Window owner, ObservableValue<ComparisonSnapshot> snapshot, Playback playback, Exports exports) {
        ComparisonSnapshot shown = snapshot.getValue();
        List<List<Side>> sideChoices = shown.sides().size() > 1
                ? List.of(List.of(Side.A), List.of(Side.B), List.of(Side.A, Side.B))
                : List.of(List.of(Side.A));
        ObjectProperty<List<Side>> sides = new SimpleObjectProperty<>(sideChoices.get(0));
        Selection range = playback.selectionOfAllActors();
        BooleanProperty rangeOnly = new SimpleBooleanProperty(!range.equals(Selection.ALL));
        BooleanProperty allActors = new SimpleBooleanProperty(true);

        CheckListView<String> actors = Widgets.explained(
                Widgets.named(
                        "export-actor-list",
                        new CheckListView<>(FXCollections.observableArrayList(shown.recordings().stream()
                                .flatMap(recording -> recording.tracks().stream())
                                .map(Track::name)
                                .distinct()
                                .toList()))),
                "The actors to export.");
        actors.setAccessibleText("Actors to export");
        actors.getCheckModel().check(shown.charts().actorName());
        actors.setPrefSize(380, 150);
        actors.setFixedCellSize(24);
        actors.disableProperty().bind(allActors);
        Node time = choice(
                "export-time",
                List.of(false, true),
                only -> only ? "Selected range" : "All of it",
                "Shift+drag on a chart selects a range.",
                rangeOnly.asObject());
        time.setDisable(range.equals(Selection.ALL));
        Label leadIn = Widgets.named(
                "export-lead-in",
                Widgets.paragraph(
                        "A range is written with a lead-in: the four ticks before it, and any hitstop that it still recovers from. The measures need them to judge its first frames.",
                        "muted",
                        "small"));
        leadIn.setPrefWidth(380);
        VBox content = Widgets.column(
                Widgets.label("Side"),
                choice(
                        "export-side",
                        sideChoices,
                        chosen -> chosen.size() > 1 ? "Both" : chosen.get(0).name(),
                        "Both sides go to two files, named with -a and -b.",
                        sides),
                Widgets.label("Time"),
                time,
                leadIn,
                Widgets.label("Actors"),
                choice(
                        "export-actors",
                        List.of(true, false),
                        all -> all ? "All" : "Chosen",
                        "Exports every actor, or those ticked below.",
                        allActors.asObject()),
                actors);

        ButtonType export = new ButtonType("Export…", ButtonBar.ButtonData.OK_DONE);
        Dialog<ButtonType> dialog = Theme.dialog(owner, "Export CSV", content, export);
        Widgets.named("export-confirm", dialog.getDialogPane().lookupButton(export))
                .disableProperty()
                .bind(allActors
                        .not()
                        .and(Bindings.isEmpty(actors.getCheckModel().getCheckedItems())));
        dialog.showAndWait().filter(export::equals).ifPresent(chosen -> {
            Selection when = rangeOnly.get() ? range : Selection.ALL;
            exports.csv(
                    sides.get(),
                    new Selection(
                            when.fromSeconds(),
                            when.toSeconds(),
                            allActors.get()
                                    ? List.of()
                                    : List.copyOf(actors.getCheckModel().getCheckedItems())));
        });
    }

    private static <T> Node choice(
            String id, List<T> values, Function<T, String> label, String help, ObjectProperty<T> chosen) {
        SegmentedControl<T> segments = new SegmentedControl<>(id, values, label, value -> help, chosen::set);
        Widgets.watch(() -> segments.show(chosen.get()), chosen);
        return segments;
    }
}
