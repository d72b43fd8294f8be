package lerpscope.ui.stage;

import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.scene.Cursor;
import javafx.scene.control.Label;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.VBox;
import lerpscope.document.SideCaptions;
import lerpscope.paint.raster.Raster;
import lerpscope.recording.Figure;
import lerpscope.recording.Vec;
import lerpscope.settings.Domain;
import lerpscope.settings.Side;
import lerpscope.ui.model.Workbench;
import lerpscope.ui.model.scene.ActorDrag;
import lerpscope.ui.model.view.FeelFraming;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** One side of the Feel view: its title, its picture, and what the mouse does there. */
final class FeelSidePane extends VBox {
    private static final double ZOOM_PER_WHEEL_PIXEL = 1.005;

    private final Workbench bench;
    private final FeelFraming framing;
    private final Side side;
    private final RasterView picture;

    /** The actor under the pointer, or empty. */
    private final StringProperty pointedAt = new SimpleStringProperty("");

    private Consumer<MouseEvent> dragging = drag -> {};
    private Vec lastPlace = Vec.ZERO;

    FeelSidePane(Workbench bench, FrameLoop loop, Side side) {
        super(2);
        this.bench = bench;
        this.side = side;
        framing = bench.feel;
        String word = Domain.Choice.word(side);
        picture = loop.view("game-" + word, "The game as " + side + " draws it", this::paint)
                .following(
                        bench.playback.playhead,
                        bench.document.playingByHand,
                        framing.revision,
                        framing.standing,
                        framing.large,
                        pointedAt);
        Label title = Widgets.explained(
                Widgets.named("game-title-" + word, Widgets.label("", "side-title", "two-lines")), "");
        getChildren().addAll(Widgets.row(Widgets.badge(side), title), picture);
        VBox.setVgrow(picture, Priority.ALWAYS);
        setMinWidth(0);
        setPrefWidth(100);
        listenToMouse();
        Widgets.watch(
                () -> {
                    Widgets.show(this, framing.shows(side));
                    title.setText(SideCaptions.title(
                            bench.snapshot().getValue().source(),
                            side,
                            bench.lengths.unit().getValue()));
                    Widgets.explainAnew(title, title.getText());
                },
                bench.lengths.unit(),
                bench.snapshot(),
                framing.large);
    }

    private void paint(Raster raster) {
        // The figures of a game's recording all look alike, so the one that is followed is named.
        String marked = pointedAt.get().isEmpty() && bench.setup().isEmpty()
                ? bench.snapshot().getValue().charts().actorName()
                : pointedAt.get();
        framing.pictures(side).paint(raster, framing.view(side, raster.bounds()), marked);
    }

    private void listenToMouse() {
        picture.setOnScroll(scroll -> framing.zoom(
                Math.pow(ZOOM_PER_WHEEL_PIXEL, scroll.getDeltaY()), scroll.getX(), scroll.getY(), picture.box()));
        picture.setOnZoom(pinch -> framing.zoom(pinch.getZoomFactor(), pinch.getX(), pinch.getY(), picture.box()));
        picture.setOnMouseMoved(move -> pointAt(actorUnder(move)));
        picture.setOnMouseExited(exit -> pointAt(Optional.empty()));
        bench.playback.playing.addListener((property, was, playing) -> pointedAt.set(playing ? "" : pointedAt.get()));
        picture.setOnMousePressed(this::press);
        picture.setOnMouseDragged(drag -> {
            if (!drag.isStillSincePress()) {
                dragging.accept(drag);
            }
        });
        picture.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                framing.reset();
            } else if (click.isStillSincePress()) {
                actorUnder(click).ifPresent(bench::select);
            }
        });
    }

    private Optional<String> actorUnder(MouseEvent mouse) {
        return framing.view(side, picture.box())
                .figureAt(mouse.getX(), mouse.getY())
                .map(Figure::name);
    }

    /** The ring and name would stay on an actor that has walked away, so they are only for a paused picture. */
    private void pointAt(Optional<String> actor) {
        pointedAt.set(bench.playback.playing.get() ? "" : actor.orElse(""));
        picture.setCursor(actor.isPresent() ? Cursor.OPEN_HAND : Cursor.DEFAULT);
    }

    private void press(MouseEvent press) {
        getScene().getRoot().requestFocus();
        lastPlace = placeOf(press);
        Optional<String> actor = actorUnder(press).filter(any -> press.getButton() == MouseButton.PRIMARY);
        // A press alone is a click, so the drag begins with the first move.
        dragging = first -> {
            dragging = actor.flatMap(name -> framing.beginDrag(name, side, picture.box()))
                    .map(this::mover)
                    .orElse(this::pan);
            dragging.accept(first);
        };
    }

    private Consumer<MouseEvent> mover(ActorDrag actor) {
        return drag -> actor.moveBy(
                framing.view(side, picture.box()).unitsOf(placeOf(drag).minus(lastPlace)));
    }

    private void pan(MouseEvent drag) {
        framing.pan(side, placeOf(drag).minus(lastPlace), picture.box());
        lastPlace = placeOf(drag);
    }

    private static Vec placeOf(MouseEvent mouse) {
        return new Vec(mouse.getX(), mouse.getY());
    }
}
