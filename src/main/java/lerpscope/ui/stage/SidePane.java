package lerpscope.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import javafx.scene.shape.SVGPath;
import lerpscope.paint.chart.StrobePainter;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.files.Documents;
import lerpscope.ui.model.view.ScreenFraming;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.SegmentedControl;
import lerpscope.ui.widgets.Widgets;

/** One side: its title, world or screen, strobe and verdict chips. */
public final class SidePane extends VBox {
    private static final double LEAST_PICTURE_HEIGHT = 70;

    private final Workbench bench;
    private final Side side;

    SidePane(Workbench bench, Documents documents, FrameLoop loop, ScreenFraming screen, Side side) {
        super(4);
        this.bench = bench;
        this.side = side;
        String word = Domain.Choice.word(side);
        RasterView picture = new SidePicture(bench, loop, screen, side).view;
        picture.setMinHeight(LEAST_PICTURE_HEIGHT);
        RasterView strobe = loop.view(
                        "strobe-" + word,
                        "The selected actor's last drawn positions in " + side + ", magnified",
                        raster -> StrobePainter.paint(
                                raster,
                                raster.bounds(),
                                bench.snapshot().getValue().charts(),
                                side,
                                bench.playback.playhead.get()))
                .following(bench.snapshot(), bench.playback.playhead);
        strobe.setMinHeight(42);
        HBox buttons = new HBox(3, worldOrScreen(screen), enlarge());
        HBox header = Widgets.row(
                Widgets.badge(side),
                new SideTitle(bench.document, bench.snapshot(), bench.lengths, documents, side),
                Widgets.rigid(Widgets.growing(buttons)));
        buttons.setAlignment(Pos.CENTER_RIGHT);
        getChildren()
                .addAll(
                        header,
                        picture,
                        strobe,
                        new ChipRow(bench.snapshot(), bench.assessmentUpdater, bench.playback, side));
        VBox.setVgrow(picture, Priority.ALWAYS);
        setMinWidth(0);
        setPrefWidth(100);
        Widgets.watch(
                () -> {
                    Widgets.show(this, bench.feel.shows(side));
                    loop.wake();
                },
                bench.snapshot(),
                bench.feel.large);
    }

    private Node worldOrScreen(ScreenFraming screen) {
        SegmentedControl<Boolean> choice = new SegmentedControl<>(
                "view-" + Domain.Choice.word(side),
                List.of(false, true),
                onScreen -> onScreen ? "Screen" : "World",
                onScreen -> (onScreen
                                ? "Shows what the player sees in " + side
                                        + ", with the pixels around the selected actor enlarged."
                                : "Shows where the actors of " + side + " are in the world.")
                        + " (S flips both sides)",
                onScreen -> screen.show(side, onScreen));
        Widgets.watch(() -> choice.show(screen.isShown(side)), screen.revision);
        choice.setMinWidth(94);
        return Widgets.styled(choice, "tiny");
    }

    private Node enlarge() {
        Button button = Widgets.button(
                "enlarge-" + Domain.Choice.word(side),
                "",
                "Fills the view with " + side + ", or shows both sides again. (V, Shift+V)",
                () -> bench.feel.show(bench.feel.large.get().isPresent() ? Optional.empty() : Optional.of(side)));
        SVGPath glyph = Widgets.styled(new SVGPath(), "glyph");
        button.setGraphic(glyph);
        Widgets.watch(
                () -> {
                    boolean large = bench.feel.large.get().isPresent();
                    glyph.setContent(large ? "M0 0h4v9h-4zM6 0h4v9h-4z" : "M4 0h6v6zM0 4v6h6z");
                    button.setAccessibleText(large ? "Show both sides" : "Fill the view with " + side);
                    button.setDisable(bench.snapshot().getValue().sides().size() == 1);
                },
                bench.feel.large,
                bench.snapshot());
        return Widgets.styled(button, "enlarge");
    }
}
