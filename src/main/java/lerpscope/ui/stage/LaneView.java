package lerpscope.ui.stage;

import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.beans.property.SimpleStringProperty;
import javafx.beans.property.StringProperty;
import javafx.beans.value.ObservableValue;
import javafx.geometry.Orientation;
import javafx.scene.control.ScrollBar;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Region;
import javafx.scene.paint.Color;
import javafx.scene.shape.Rectangle;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.TimeSpan;
import lerpscope.paint.lanes.FaultMark;
import lerpscope.paint.lanes.Lane;
import lerpscope.paint.lanes.LaneLayout;
import lerpscope.paint.lanes.LanePainter;
import lerpscope.paint.lanes.LaneRow;
import lerpscope.paint.raster.Palette;
import lerpscope.paint.raster.Raster;
import lerpscope.ui.model.lanes.LaneList;
import lerpscope.ui.model.playback.Playback;
import lerpscope.ui.widgets.FrameLoop;
import lerpscope.ui.widgets.RasterView;
import lerpscope.ui.widgets.Widgets;

/** The rows of the lanes, and what mouse and keys do there. The playhead is a node of its own, so playing paints no row. */
final class LaneView extends Region {
    private static final double CLICK_REACH = 5;
    private static final double SCROLL_BAR_WIDTH = 9;

    /** What is under the pointer, in words; or empty. */
    final StringProperty pointedAt = new SimpleStringProperty("");

    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Playback playback;
    private final LaneList list;
    private final RasterView picture;
    private final ScrollBar scroll = new ScrollBar();
    private final Rectangle playhead = new Rectangle(2, 0, Color.web(Palette.hex(Palette.PLAYHEAD)));
    private final Region focusRing = Widgets.styled(new Region(), "focus-ring");
    private Consumer<MouseEvent> dragging = drag -> {};

    LaneView(ObservableValue<ComparisonSnapshot> snapshot, Playback playback, FrameLoop loop, LaneList list) {
        this.snapshot = snapshot;
        this.list = list;
        this.playback = playback;
        picture = loop.view("lanes", "A lane for each actor, with its faults", this::paint)
                .following(
                        list.rows(),
                        list.selectedRow(),
                        scroll.valueProperty().map(value -> firstRow()),
                        playback.selection,
                        snapshot);
        scroll.setOrientation(Orientation.VERTICAL);
        playhead.setManaged(false);
        playhead.setMouseTransparent(true);
        focusRing.setMouseTransparent(true);
        focusRing.visibleProperty().bind(focusVisibleProperty());
        getChildren().addAll(picture, playhead, scroll, focusRing);
        setId("lane-list");
        setFocusTraversable(true);
        setAccessibleHelp("Up and Down select an actor, and Enter unfolds a kind.");
        setMinSize(0, 0);
        setPrefSize(0, 0);
        Widgets.watch(this::placePlayhead, playback.playhead, snapshot);
        Widgets.watch(this::fitScrollBar, list.rows(), picture.heightProperty());
        Widgets.watch(this::revealSelected, list.selectedRow());
        list.search.addListener((property, was, is) -> scroll.setValue(0));
        // Another row then lies under a pointer that has not moved.
        Widgets.watch(() -> pointedAt.set(""), list.rows(), scroll.valueProperty());
        listenToMouse();
        setOnKeyPressed(this::press);
    }

    private List<LaneRow> rows() {
        return list.rows().getValue();
    }

    private int firstRow() {
        return (int) Math.round(scroll.getValue());
    }

    private LaneLayout rowLayout() {
        return new LaneLayout(picture.box(), firstRow());
    }

    private void paint(Raster raster) {
        ComparisonSnapshot shown = snapshot.getValue();
        LanePainter.paint(
                raster,
                rowLayout(),
                rows(),
                new LanePainter.State(
                        playback.whole(),
                        playback.selection.get().orElse(null),
                        shown.sides(),
                        list.selectedRow().getValue().intValue(),
                        shown.charts().actorName()));
    }

    @Override
    protected void layoutChildren() {
        picture.resizeRelocate(0, 0, getWidth(), getHeight());
        double height = Math.max(0, rowLayout().timeArea().height());
        focusRing.resizeRelocate(0, 0, getWidth(), height);
        scroll.resizeRelocate(getWidth() - SCROLL_BAR_WIDTH, 0, SCROLL_BAR_WIDTH, height);
        playhead.setHeight(height);
        placePlayhead();
    }

    private void placePlayhead() {
        playhead.setTranslateX(Math.rint(playback.whole()
                        .x(playback.playhead.get().seconds(), rowLayout().timeArea()))
                - 1);
    }

    private void fitScrollBar() {
        int inSight = rowLayout().rowsInSight();
        int beyond = Math.max(0, rows().size() - inSight);
        scroll.setVisible(beyond > 0);
        scroll.setMax(beyond);
        scroll.setBlockIncrement(inSight);
        scroll.setVisibleAmount(beyond * inSight / Math.max(1.0, rows().size()));
        scrollTo(scroll.getValue());
    }

    private void scrollTo(double row) {
        scroll.setValue(Math.max(0, Math.min(scroll.getMax(), row)));
    }

    private void revealSelected() {
        int row = list.selectedRow().getValue().intValue();
        if (row >= 0) {
            Lane lane = rows().get(row).lane();
            setAccessibleText(lane.title() + ", " + lane.figure());
            scrollTo(Math.max(row + 1 - rowLayout().rowsInSight(), Math.min(row, firstRow())));
        }
    }

    private void listenToMouse() {
        picture.setOnScroll(wheel -> scrollTo(scroll.getValue() - wheel.getDeltaY() / LaneLayout.ROW_HEIGHT));
        picture.setOnMouseMoved(move -> pointedAt.set(faultUnder(move)
                .map(FaultMark::text)
                .or(() -> laneUnder(move).filter(lane -> !isOverTime(move)).map(Lane::title))
                .orElse("")));
        picture.setOnMouseExited(exit -> pointedAt.set(""));
        picture.setOnMousePressed(this::press);
        picture.setOnMouseDragged(drag -> {
            if (!drag.isStillSincePress()) {
                dragging.accept(drag);
            }
        });
        picture.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                faultUnder(click).ifPresent(fault -> playback.select(fault.span()));
            }
        });
    }

    private void press(MouseEvent press) {
        requestFocus();
        double start = secondsAt(press.getX());
        if (!isOverTime(press)) {
            dragging = drag -> {};
            laneUnder(press).ifPresent(list::choose);
        } else if (press.isShiftDown()) {
            dragging = drag -> playback.select(TimeSpan.between(start, secondsAt(drag.getX())));
        } else {
            dragging = drag -> playback.seek(secondsAt(drag.getX()));
            laneUnder(press)
                    .ifPresentOrElse(
                            lane -> list.chooseAt(
                                    lane, start, reachSeconds(), rowLayout().sideAt(press.getY())),
                            () -> playback.seek(start));
        }
    }

    private void press(KeyEvent key) {
        switch (key.getCode()) {
            case UP -> list.move(-1);
            case DOWN -> list.move(1);
            case PAGE_UP -> list.move(-rowLayout().rowsInSight());
            case PAGE_DOWN -> list.move(rowLayout().rowsInSight());
            case ENTER -> list.chooseSelected();
            default -> {
                return;
            }
        }
        key.consume();
    }

    private boolean isOverTime(MouseEvent mouse) {
        return mouse.getX() >= rowLayout().timeArea().left() - CLICK_REACH;
    }

    private double secondsAt(double x) {
        return playback.whole().secondsAt(x, rowLayout().timeArea());
    }

    private double reachSeconds() {
        return secondsAt(CLICK_REACH) - secondsAt(0);
    }

    private Optional<Lane> laneUnder(MouseEvent mouse) {
        int row = rowLayout().rowAt(mouse.getY());
        return row >= 0 && row < rows().size() ? Optional.of(rows().get(row).lane()) : Optional.empty();
    }

    private Optional<FaultMark> faultUnder(MouseEvent mouse) {
        return laneUnder(mouse)
                .filter(lane -> isOverTime(mouse))
                .flatMap(lane -> lane.faultNear(
                        secondsAt(mouse.getX()), reachSeconds(), rowLayout().sideAt(mouse.getY())));
    }
}
