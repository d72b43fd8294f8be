package lerpscope.ui.bars;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.function.Consumer;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.CheckMenuItem;
import javafx.scene.control.Menu;
import javafx.scene.control.MenuBar;
import javafx.scene.control.MenuItem;
import javafx.scene.control.RadioMenuItem;
import javafx.scene.control.SeparatorMenuItem;
import javafx.scene.control.ToggleGroup;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.world.ViewPlane;
import lerpscope.settings.Domain;
import lerpscope.ui.model.document.OpenDocument;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.playback.RefreshPacer;
import lerpscope.ui.model.view.ViewFraming;
import lerpscope.ui.model.view.ViewState;
import lerpscope.ui.widgets.Action;
import lerpscope.ui.widgets.Widgets;

/** The menu bar. */
final class Menus extends MenuBar {
    private static final List<Integer> DISPLAY_RATES = List.of(0, 60, 75, 90, 120, 144, 165, 240);

    private final Function<String, Action> actions;

    Menus(
            OpenDocument document,
            ObservableValue<ComparisonSnapshot> snapshot,
            ViewState viewState,
            ViewFraming framing,
            Documents documents,
            RefreshPacer pacer,
            Function<String, Action> actions) {
        this.actions = actions;
        Menu view = menu(
                "View",
                "view-measure",
                "view-feel",
                "view-sweep",
                "",
                "flip-side",
                "both-sides",
                "flip-close-up",
                "flip-screen",
                "find-actor",
                "");
        Menu plane = choices(
                "Plane",
                List.of(ViewPlane.XZ, ViewPlane.XY, ViewPlane.ZY),
                ViewPlane::caption,
                framing.plane,
                framing.plane::set);
        Widgets.watch(() -> plane.setVisible(framing.plane.get() != ViewPlane.FLAT), framing.plane);
        view.getItems()
                .addAll(
                        menu("Zoom", "fit-world", "world-in", "world-out", "", "fit-charts", "charts-in", "charts-out"),
                        check("Follow the selected actor", framing.follow),
                        check("Look through the camera", framing.throughCamera),
                        plane,
                        new SeparatorMenuItem());
        Menu charts = menu("Charts");
        Arrays.stream(ChartKind.values()).forEach(kind -> charts.getItems().add(chart(snapshot, viewState, kind)));
        view.getItems().addAll(charts, menu("Panels", "panel-left", "panel-right", "panel-lanes", "", "reset-layout"));
        view.getItems()
                .add(choices(
                        "My display's rate",
                        DISPLAY_RATES,
                        rate -> rate == 0 ? "Measure it" : rate + " Hz",
                        pacer.givenDisplayRate.map(Number::intValue),
                        rate -> pacer.givenDisplayRate.set(rate)));
        Menu file = menu(
                "File",
                "new",
                "open",
                "columns",
                "",
                "record-game",
                "run-again",
                "",
                "save",
                "save-as",
                "",
                "export",
                "report",
                "hand-over",
                "",
                "recorder-godot",
                "recorder-unity",
                "",
                "quit");
        file.getItems().add(2, DocumentMenus.recent(file, documents));
        Menu edit = menu("Edit", "undo", "redo", "", "reset", "", "copy-values", "copy-summary", "copy-charts");
        DocumentMenus.nameTheChanges(edit, document.edits);
        getMenus()
                .addAll(
                        file,
                        edit,
                        menu(
                                "Play",
                                "play",
                                "frame-back",
                                "frame-on",
                                "tick-back",
                                "tick-on",
                                "start",
                                "end",
                                "go-to",
                                "",
                                "fault-back",
                                "fault-on",
                                "range-start",
                                "range-end",
                                "clear-range",
                                "",
                                "by-hand",
                                "",
                                "flip-clock",
                                "flip-interpolator"),
                        view,
                        menu("Help", "help"));
        // Alt and the first letter open each of them.
        getMenus().forEach(menu -> menu.setText("_" + menu.getText()));
    }

    /** An empty id is a separator. */
    private Menu menu(String title, String... ids) {
        Menu menu = new Menu(title);
        menu.setId("menu-" + title.toLowerCase(Locale.ROOT));
        Arrays.stream(ids)
                .forEach(id -> menu.getItems()
                        .add(
                                id.isEmpty()
                                        ? new SeparatorMenuItem()
                                        : actions.apply(id).menuItem()));
        menu.setOnShowing(event -> menu.getItems()
                .forEach(item -> item.setDisable(item.getUserData() instanceof Action action
                        && !action.enabled().getAsBoolean())));
        return menu;
    }

    private static MenuItem check(String title, BooleanProperty value) {
        CheckMenuItem item = new CheckMenuItem(title);
        item.selectedProperty().bindBidirectional(value);
        return item;
    }

    /** The last chart cannot be switched off, and one is offered only where there is something to put on it. */
    private static MenuItem chart(ObservableValue<ComparisonSnapshot> snapshot, ViewState viewState, ChartKind kind) {
        CheckMenuItem item = new CheckMenuItem(kind.title());
        item.setId("chart-" + Domain.Choice.word(kind));
        item.setSelected(viewState.charts.contains(kind));
        viewState.charts.addListener(
                (InvalidationListener) changed -> item.setSelected(viewState.charts.contains(kind)));
        Widgets.watch(
                () -> item.setVisible(
                        item.isSelected() || snapshot.getValue().charts().has(kind)),
                snapshot,
                item.selectedProperty());
        item.setOnAction(event -> {
            if (!viewState.charts.add(kind) && viewState.charts.size() > 1) {
                viewState.charts.remove(kind);
            }
            item.setSelected(viewState.charts.contains(kind));
        });
        return item;
    }

    private static <T> Menu choices(
            String title, List<T> values, Function<T, String> label, ObservableValue<T> chosen, Consumer<T> choose) {
        Menu menu = new Menu(title);
        ToggleGroup group = new ToggleGroup();
        for (T value : values) {
            RadioMenuItem item = new RadioMenuItem(label.apply(value));
            item.setToggleGroup(group);
            item.setOnAction(event -> choose.accept(value));
            Widgets.watch(() -> item.setSelected(value.equals(chosen.getValue())), chosen);
            menu.getItems().add(item);
        }
        return menu;
    }
}
