package lerpscope.ui.stage;

import java.util.List;
import java.util.Optional;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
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

/** One side: its title, picture, strobe and verdict chips. */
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
                                bench.playback.playhead.get(),
                                bench.lengths.unit().getValue()))
                .following(bench.snapshot(), bench.playback.playhead, bench.lengths.unit());
        strobe.setMinHeight(42);
        HBox buttons = Widgets.rigid(new HBox(3, pictureChoice(screen), enlarge()));
        buttons.setMaxSize(USE_PREF_SIZE, USE_PREF_SIZE);
        StackPane framed = new StackPane(picture);
        framed.setAlignment(Pos.BOTTOM_RIGHT);
        StackPane.setMargin(buttons, new Insets(3));
        HBox header = Widgets.row(
                Widgets.badge(side), new SideTitle(bench.document, bench.snapshot(), bench.lengths, documents, side));
        ChipRow chips = Widgets.growing(new ChipRow(bench.snapshot(), bench.assessmentUpdater, bench.playback, side));
        getChildren().addAll(header, framed, strobe);
        setPadding(new Insets(5, 0, 0, 0));
        Widgets.watch(
                () -> {
                    // A close-up has its own marks.
                    Widgets.show(strobe, !bench.closeUp.shown.get());
                    // Side by side, the title needs all of the header.
                    boolean isWide = bench.closeUp.isStacked() || !bench.feel.shows(side.other());
                    if (isWide && !header.getChildren().contains(chips)) {
                        header.getChildren().addAll(chips, buttons);
                    } else if (!isWide && !getChildren().contains(chips)) {
                        getChildren().add(chips);
                        framed.getChildren().add(buttons);
                    }
                    loop.wake();
                },
                bench.closeUp.closeUps(),
                bench.snapshot(),
                bench.feel.large);
        VBox.setVgrow(framed, Priority.ALWAYS);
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

    private enum Picture {
        CLOSE_UP("Close-up", "Shows the selected actor large, against its smooth path. (C)"),
        WORLD("World", "Shows where the actors are in the world. (C)"),
        SCREEN("Screen", "Shows what the player sees, with the pixels around the selected actor enlarged. (S)");

        private final String title;
        private final String help;

        Picture(String title, String help) {
            this.title = title;
            this.help = help;
        }
    }

    private Node pictureChoice(ScreenFraming screen) {
        SegmentedControl<Picture> choice = new SegmentedControl<>(
                "view-" + Domain.Choice.word(side),
                List.of(Picture.values()),
                picture -> picture.title,
                picture -> picture.help,
                picture -> {
                    bench.closeUp.shown.set(picture == Picture.CLOSE_UP);
                    screen.show(side, picture == Picture.SCREEN);
                });
        Widgets.watch(
                () -> choice.show(
                        bench.closeUp.shown.get()
                                ? Picture.CLOSE_UP
                                : screen.isShown(side) ? Picture.SCREEN : Picture.WORLD),
                screen.revision,
                bench.closeUp.shown);
        choice.setMinWidth(156);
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
                    Widgets.show(button, bench.snapshot().getValue().sides().size() > 1);
                },
                bench.feel.large,
                bench.snapshot());
        return Widgets.styled(button, "enlarge");
    }
}
