package lerpscope.ui.bars;

import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import javafx.beans.value.ObservableValue;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.shape.SVGPath;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartState;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.chart.TimelinePainter;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.ui.model.lanes.TypedMoment;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.Action;
import lerpscope.ui.widgets.FixedSizePane;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** Play, step, slow motion and the timeline. */
public final class TransportBar extends HBox {
    /** The id of the field for a time or frame. */
    public static final String GO_TO = "moment";

    private static final List<Integer> SLOW_DOWNS = List.of(1, 2, 4, 10, 20);

    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Messages messages;
    private final Playback playback;

    public TransportBar(
            ObservableValue<ComparisonSnapshot> snapshot,
            Playback playback,
            Messages messages,
            FrameLoop loop,
            Function<String, Action> actions) {
        super(6);
        this.snapshot = snapshot;
        this.messages = messages;
        this.playback = playback;
        getStyleClass().addAll("bar", "transport");
        Button play = Widgets.styled(icon(actions.apply("play"), ""), "accent");
        Widgets.watch(
                () -> ((SVGPath) play.getGraphic())
                        .setContent(playback.playing.get() ? "M0 0h3v11h-3zM6 0h3v11h-3z" : "M0 0L9 5.5L0 11z"),
                playback.playing);
        Label time = Widgets.named("time", Widgets.label("", "time"));
        Widgets.watch(
                () -> time.setText(Decimals.fixed(playback.playhead.get().seconds(), 2) + " / "
                        + Decimals.fixed(playback.whole().to(), 2) + " s"),
                loop.readoutPlayhead,
                playback.playhead.map(playhead -> playback.playing.get() ? -1 : playhead.seconds()),
                playback.visible.map(span -> playback.whole()),
                snapshot.map(ComparisonSnapshot::timelines));
        FixedSizePane timePane = new FixedSizePane(time);
        Widgets.watch(
                () -> timePane.setMinWidth(44
                        + 16
                                * Decimals.fixed(
                                                snapshot.getValue()
                                                        .timelines()
                                                        .whole()
                                                        .to(),
                                                2)
                                        .length()),
                snapshot);
        getChildren()
                .addAll(
                        icon(actions.apply("tick-back"), "M6 0L0 5L6 10zM12 0L6 5L12 10z"),
                        icon(actions.apply("frame-back"), "M6 0L0 5L6 10zM7 0h2v10h-2z"),
                        play,
                        icon(actions.apply("frame-on"), "M0 0h2v10h-2zM3 0L9 5L3 10z"),
                        icon(actions.apply("tick-on"), "M0 0L6 5L0 10zM6 0L12 5L6 10z"),
                        speed(),
                        timelineBar(loop),
                        range(actions.apply("clear-range")),
                        timePane,
                        goTo());
    }

    private Node goTo() {
        TextField field = Widgets.explained(
                Widgets.named(GO_TO, Widgets.rigid(new TextField())),
                "Type a time, such as 3.2 or 1:05, or a frame, such as f96, and press Enter. (Ctrl+G)");
        field.setPromptText("Go to…");
        field.setAccessibleText("Go to a time or frame");
        field.setPrefWidth(72);
        field.setOnAction(enter -> {
            messages.dismiss();
            if (field.getText().isBlank() || TypedMoment.goTo(playback, messages, field.getText())) {
                getScene().getRoot().requestFocus();
            }
        });
        field.focusedProperty().addListener((property, was, is) -> field.clear());
        return field;
    }

    private static Button icon(Action action, String outline) {
        SVGPath shape = Widgets.styled(new SVGPath(), "glyph");
        shape.setContent(outline);
        Button button = Widgets.styled(action.button(""), "square");
        button.setGraphic(shape);
        button.setAccessibleText(action.title());
        return button;
    }

    private Node speed() {
        MenuButton menu = Widgets.explained(
                Widgets.named("speed", Widgets.rigid(new MenuButton())), "Slows playback down, as far as a twentieth.");
        menu.setAccessibleText("Playback speed");
        menu.setPopupSide(javafx.geometry.Side.TOP);
        for (int slowDown : SLOW_DOWNS) {
            MenuItem item = new MenuItem(speedText(1.0 / slowDown));
            item.setId("speed-" + slowDown);
            item.setOnAction(event -> playback.speed.set(1.0 / slowDown));
            menu.getItems().add(item);
        }
        Widgets.watch(() -> menu.setText(speedText(playback.speed.get())), playback.speed);
        return menu;
    }

    private static String speedText(double speed) {
        return Decimals.upTo(speed, 2) + "×";
    }

    private Node timelineBar(FrameLoop loop) {
        RasterView view = loop.view(
                        "timeline", "The whole run, with the playhead, events and failing samples", raster -> {
                            ComparisonSnapshot shown = snapshot.getValue();
                            TimelinePainter.paint(
                                    raster,
                                    raster.bounds(),
                                    shown.charts(),
                                    shown.eventSeconds(),
                                    new ChartState(
                                            playback.visible.get(),
                                            playback.playhead.get(),
                                            null,
                                            playback.loop().orElse(null),
                                            Map.of(),
                                            LengthUnit.UNITS));
                        })
                .following(snapshot, loop.readoutPlayhead, playback.selection, playback.looped);
        view.setMinHeight(30);
        view.setMaxHeight(30);
        ToDoubleFunction<MouseEvent> secondsAt =
                mouse -> playback.whole().secondsAt(mouse.getX(), TimelinePainter.bar(view.box()));
        view.setOnMousePressed(press -> {
            double start = secondsAt.applyAsDouble(press);
            view.setOnMouseDragged(drag -> {
                if (press.isShiftDown()) {
                    playback.select(TimeSpan.between(start, secondsAt.applyAsDouble(drag)));
                } else {
                    playback.seek(secondsAt.applyAsDouble(drag));
                }
            });
            playback.seek(start);
        });
        return Widgets.growing(view);
    }

    private Node range(Action clear) {
        Button button = Widgets.rigid(clear.button(""));
        Widgets.watch(
                () -> {
                    Widgets.show(button, playback.loop().isPresent());
                    button.setText("Looping  ✕");
                    playback.selection
                            .get()
                            .ifPresent(
                                    range -> button.setText("Looping and measuring " + Decimals.fixed(range.from(), 2)
                                            + " to " + Decimals.fixed(range.to(), 2) + " s  ✕"));
                },
                playback.selection,
                playback.looped);
        return button;
    }
}
