package lerpscope.ui.stage;

import java.util.List;
import javafx.application.Platform;
import javafx.geometry.Insets;
import javafx.geometry.Orientation;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.SplitPane;
import javafx.scene.input.KeyCode;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import lerpscope.io.setup.BuiltInScenarios;
import lerpscope.paint.chart.ChartKind;
import lerpscope.recording.HitKind;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.tuning.PlaySession;
import lerpscope.ui.model.view.PanelLayout;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.Widgets;

/** The Feel view: the game as A and B draw it, over the one chart that goes with what is being tuned. */
final class FeelPane extends SplitPane {
    private static final double USUAL_SHARE = 0.7;
    private static final double KEY_STEP = 0.04;
    private static final double LEAST_CHART_HEIGHT = 160;

    final StackPane chart = new StackPane();

    FeelPane(Workbench bench, Documents documents, FrameLoop loop, PlaySession play, PanelLayout layout) {
        setId("feel");
        setOrientation(Orientation.VERTICAL);
        HBox sides = new HBox(
                8,
                Widgets.growing(new FeelSidePane(bench, loop, Side.A)),
                Widgets.growing(new FeelSidePane(bench, loop, Side.B)));
        StackPane pictures = new StackPane(sides, followButton(bench));
        VBox.setVgrow(pictures, Priority.ALWAYS);
        VBox top = new VBox(7, pictures, new FeelToolbar(bench.document, bench.snapshot(), bench.feel, play));
        top.setPadding(new Insets(3, 0, 6, 0));
        top.setMinHeight(200);

        ChartPane ofActor = new ChartPane(
                bench,
                loop,
                "feel-chart",
                () -> List.of(bench.view.panel.get().equals("teleport") ? ChartKind.TICK_DISTANCE : ChartKind.STRIDE));
        ofActor.view.following(bench.view.panel);
        HitSpeedPane ofHit = new HitSpeedPane(bench.snapshot(), bench.playback, loop);
        Widgets.watch(
                () -> {
                    boolean tuningHits = bench.source().getValue().takes(Side.B, Setting.HITSTOP_MS)
                            && bench.view.panel.get().equals("hitstop");
                    ofHit.view.setVisible(tuningHits);
                    ofActor.view.setVisible(!tuningHits);
                    (tuningHits ? ofHit.view : ofActor.view).invalidate();
                },
                bench.view.panel,
                bench.source());
        chart.getChildren().addAll(ofActor.view, ofHit.view, getAHit(bench, documents, ofHit));
        chart.setMinHeight(LEAST_CHART_HEIGHT);
        getItems().addAll(top, chart);
        Runnable divide = () -> setDividerPositions(layout.feelShare.get() > 0 ? layout.feelShare.get() : USUAL_SHARE);
        Widgets.watch(divide, layout.feelShare);
        // A split pane takes as much from its small part as from its large one when it shrinks.
        heightProperty().addListener((property, was, is) -> Platform.runLater(divide));
        setFocusTraversable(true);
        setAccessibleText("Divider between the pictures and the chart");
        setAccessibleHelp("Up and Down move it. A double-click puts it back.");
        setOnKeyPressed(key -> {
            if (isFocused() && (key.getCode() == KeyCode.UP || key.getCode() == KeyCode.DOWN)) {
                double step = key.getCode() == KeyCode.UP ? -KEY_STEP : KEY_STEP;
                layout.feelShare.set(getDividerPositions()[0] + step);
                key.consume();
            }
        });
        // Layout moves the divider too, and only the user's own choice is to be kept.
        addEventFilter(MouseEvent.MOUSE_RELEASED, release -> {
            if (isOnDivider(release)) {
                boolean doubleClick = release.getClickCount() == 2 && release.isStillSincePress();
                layout.feelShare.set(doubleClick ? 0 : getDividerPositions()[0]);
            }
        });
    }

    /** Fills the chart of a hit while there is none. */
    private static Node getAHit(Workbench bench, Documents documents, HitSpeedPane chart) {
        Button button = Widgets.button("get-a-hit", "", "Gives you a hit to tune.", () -> {
            if (bench.setup().isPresent()) {
                documents.openBuiltIn(BuiltInScenarios.WITH_HITS, () -> {});
            } else {
                bench.hitMarks.mark(HitKind.LIGHT);
            }
        });
        Widgets.watch(
                () -> {
                    button.setText(
                            bench.setup().isPresent() ? "Open the Fight scenario" : "Mark a hit at the playhead");
                    button.setVisible(chart.view.isVisible()
                            && chart.focus.onEachSide().getValue().isEmpty());
                },
                bench.source(),
                chart.view.visibleProperty(),
                chart.focus.onEachSide());
        return button;
    }

    private boolean isOnDivider(MouseEvent mouse) {
        Node divider = lookup(".split-pane-divider");
        return mouse.getTarget() instanceof Node target
                && (target.equals(divider) || divider.equals(target.getParent()));
    }

    private static Node followButton(Workbench bench) {
        Button follow = Widgets.styled(
                Widgets.button(
                        "follow-again",
                        "Follow the player (F)",
                        "The camera stands where you put it. This makes it follow again.",
                        bench.feel::reset),
                "compact");
        StackPane.setAlignment(follow, Pos.BOTTOM_CENTER);
        StackPane.setMargin(follow, new Insets(0, 0, 70, 0));
        Widgets.watch(() -> follow.setVisible(bench.feel.standing.get().isPresent()), bench.feel.standing);
        return follow;
    }
}
