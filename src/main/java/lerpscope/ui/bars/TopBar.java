package lerpscope.ui.bars;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import lerpscope.document.Source;
import lerpscope.settings.Domain;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.playback.RefreshPacer;
import lerpscope.ui.model.view.WindowMode;
import lerpscope.ui.widgets.Action;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** Menus, the scenario, the view, and the three ways in and out. */
public final class TopBar extends HBox {
    public TopBar(Workbench bench, Documents documents, RefreshPacer pacer, Function<String, Action> actions) {
        super(8);
        getStyleClass().addAll("bar", "top");
        Menus menus = new Menus(bench.document, bench.snapshot(), bench.view, bench.framing, documents, pacer, actions);
        Widgets.rigid(menus);
        getChildren()
                .addAll(
                        menus,
                        DocumentMenus.scenarioButton(bench.document, bench.messages, documents),
                        modes(bench, actions),
                        lastFile(bench, documents),
                        Widgets.gap(),
                        recordButton(documents, actions),
                        Widgets.rigid(actions.apply("open").button("Open…")),
                        Widgets.rigid(actions.apply("report").button("Bug report…")),
                        Widgets.rigid(Widgets.styled(actions.apply("export").button("Export CSV…"), "accent")));
    }

    private static Node modes(Workbench bench, Function<String, Action> actions) {
        Function<WindowMode, Action> actionOf = mode -> actions.apply("view-" + Domain.Choice.word(mode));
        SegmentedControl<WindowMode> modes = new SegmentedControl<>(
                "mode",
                List.of(WindowMode.values()),
                actionOf.andThen(Action::title),
                actionOf.andThen(action -> action.help() + " (" + action.keyText() + ")"),
                mode -> actionOf.apply(mode).runIfEnabled());
        modes.setPrefWidth(250);
        modes.setMinWidth(200);
        Widgets.watch(
                () -> {
                    modes.show(bench.view.mode.get());
                    modes.button(WindowMode.SWEEP).setDisable(bench.setup().isEmpty());
                },
                bench.view.mode,
                bench.source());
        return modes;
    }

    /** There is room for one button, so it offers the next step. The File menu has both. */
    private static Node recordButton(Documents documents, Function<String, Action> actions) {
        Button record = Widgets.rigid(actions.apply("record-game").button("Record a game…"));
        Button again = Widgets.rigid(actions.apply("run-again").button("Run again"));
        HBox box = Widgets.rigid(new HBox(record, again));
        box.setAlignment(Pos.CENTER);
        box.disableProperty().bind(documents.games.job.busy());
        Widgets.watch(
                () -> {
                    boolean repeats = documents.showsARun.get()
                            && documents.games.hasAPlay().getValue();
                    Widgets.show(record, !repeats);
                    Widgets.show(again, repeats);
                },
                documents.showsARun,
                documents.games.hasAPlay());
        return box;
    }

    /** A new start offers the file that was open last, until something else is opened. */
    private static Node lastFile(Workbench bench, Documents documents) {
        Optional<Path> last = documents.recentFiles.list().stream().findFirst().filter(Files::isRegularFile);
        Button link = Widgets.styled(
                Widgets.button(
                        "last-file",
                        last.map(file -> "Go on with " + file.getFileName()).orElse(""),
                        last.map(file -> "Opens " + file + ".").orElse(""),
                        () -> last.ifPresent(documents::open)),
                "link",
                "fold-link");
        Widgets.show(link, last.isPresent());
        bench.source().map(Source::name).addListener((property, was, is) -> Widgets.show(link, false));
        return link;
    }
}
