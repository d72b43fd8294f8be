package lerpscope.ui.bars;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import javafx.beans.property.BooleanProperty;
import javafx.scene.Node;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.layout.HBox;
import lerpscope.document.source.SideCaptions;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.settings.Domain;
import lerpscope.ui.model.Documents;
import lerpscope.ui.model.PlaySession;
import lerpscope.ui.model.RefreshPacer;
import lerpscope.ui.model.WindowMode;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.widgets.Action;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** Menus, the scenario, the mode, and the three ways in and out. */
public final class TopBar extends HBox {
    public TopBar(
            Workbench bench,
            Documents documents,
            PlaySession play,
            RefreshPacer pacer,
            Function<String, Action> actions,
            Map<String, BooleanProperty> panels) {
        super(8);
        getStyleClass().addAll("bar", "top");
        Menus menus = new Menus(bench, pacer, actions, panels);
        menus.setMinWidth(276);
        getChildren()
                .addAll(
                        menus,
                        Widgets.rigid(Widgets.label("Scenario", "muted")),
                        scenarios(bench, documents),
                        modes(bench, play),
                        Widgets.gap(),
                        Widgets.rigid(actions.apply("open").button("Open…")),
                        Widgets.rigid(actions.apply("report").button("Bug report…")),
                        Widgets.rigid(Widgets.styled(actions.apply("export").button("Export CSV…"), "accent")));
    }

    private static Node scenarios(Workbench bench, Documents documents) {
        MenuButton menu =
                Widgets.explained(Widgets.named("scenario", new MenuButton()), "Opens one of the built-in scenarios.");
        menu.setAccessibleText("Scenario");
        menu.setMnemonicParsing(false);

        for (String name : BuiltInScenarios.NAMES) {
            MenuItem item = new MenuItem(SideCaptions.label(name));
            item.setId("scenario-" + name);
            item.setOnAction(event -> documents.openBuiltIn(
                    name,
                    () -> bench.setup()
                            .ifPresent(setup -> bench.tell(setup.scenario().about()))));
            menu.getItems().add(item);
        }
        Widgets.watch(
                () -> {
                    String name = bench.setup()
                            .map(setup -> setup.origin().name())
                            .orElse(bench.source().getValue().name());
                    menu.setPrefWidth(bench.setup().isPresent() ? 170 : 420);
                    menu.setText(BuiltInScenarios.NAMES.contains(name) ? SideCaptions.label(name) : name);
                },
                bench.source());
        return menu;
    }

    private static Node modes(Workbench bench, PlaySession play) {
        SegmentedControl<WindowMode> modes = new SegmentedControl<>(
                "mode",
                List.of(WindowMode.values()),
                mode -> mode == WindowMode.PLAY ? "Play it" : SideCaptions.label(Domain.Choice.word(mode)),
                mode -> switch (mode) {
                    case WATCH -> "Plays the scenario, A beside B.";
                    case PLAY -> "Gives you the player, and keeps what you do in the set-up.";
                    case SWEEP -> "Measures the four variants at ten frame rates.";
                },
                mode -> {
                    if (mode == WindowMode.PLAY) {
                        play.start();
                    } else {
                        bench.mode.set(mode);
                    }
                });
        modes.setPrefWidth(250);
        Widgets.watch(
                () -> {
                    modes.show(bench.mode.get());
                    Widgets.show(modes, bench.setup().isPresent());
                },
                bench.mode,
                bench.source());
        return modes;
    }
}
