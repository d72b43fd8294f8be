package lerpscope.ui.model.view;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.SimpleIntegerProperty;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.chart.ChartKind;
import lerpscope.paint.raster.Box;
import lerpscope.paint.screen.ScreenPlaces;
import lerpscope.paint.screen.ScreenView;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.Vec;
import lerpscope.settings.Side;
import lerpscope.ui.model.document.SnapshotUpdater;
import lerpscope.ui.model.messages.Messages;
import lerpscope.ui.model.playback.Playback;

/** Which sides show the player's screen in place of the world, and which part of it. */
public final class ScreenFraming {
    /** Counts changes, for views to listen to. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    private final SnapshotUpdater drawing;
    private final Playback playback;
    private final ViewFraming framing;
    private final Set<ChartKind> charts;
    private final Messages messages;
    private final Set<Side> showingScreen = EnumSet.noneOf(Side.class);
    private final Map<Side, ScreenPlaces> places = new EnumMap<>(Side.class);

    /** What has been zoomed or panned to, for each unit. Sides in the same unit show the same part. */
    private final Map<String, Viewport> moved = new HashMap<>();

    public ScreenFraming(
            SnapshotUpdater drawing, Playback playback, ViewFraming framing, Set<ChartKind> charts, Messages messages) {
        this.drawing = drawing;
        this.playback = playback;
        this.framing = framing;
        this.charts = charts;
        this.messages = messages;
        drawing.snapshot().addListener((property, was, is) -> {
            if (!was.recordings().equals(is.recordings())) {
                places.clear();
            }
            if (!was.source().name().equals(is.source().name())) {
                fit();
            }
        });
        framing.plane.addListener((property, was, is) -> {
            places.clear();
            fit();
        });
    }

    public boolean isShown(Side side) {
        return showingScreen.contains(side);
    }

    public void show(Side side, boolean screen) {
        if (screen ? showingScreen.add(side) : showingScreen.remove(side)) {
            boolean anyScreen = !showingScreen.isEmpty();
            // The strides are charted where they are looked at.
            if (charts.contains(anyScreen ? ChartKind.STRIDE : ChartKind.SCREEN_STRIDE)) {
                charts.add(anyScreen ? ChartKind.SCREEN_STRIDE : ChartKind.STRIDE);
                charts.remove(anyScreen ? ChartKind.STRIDE : ChartKind.SCREEN_STRIDE);
            }
            changed();
        }
    }

    /** Both sides go to the screen, unless A is there already. */
    public void flip() {
        boolean screen = !isShown(Side.A);
        Arrays.stream(Side.values()).forEach(side -> show(side, screen));
        messages.tell(screen ? "Showing the screen, as the player sees it." : "Showing the world.");
    }

    public ScreenView view(Side side) {
        ComparisonSnapshot snapshot = drawing.snapshot().getValue();
        return new ScreenView(
                side,
                places(side),
                playback.frame(side),
                viewport(side),
                snapshot.charts().actorName());
    }

    private ScreenPlaces places(Side side) {
        ComparisonSnapshot snapshot = drawing.snapshot().getValue();
        return places.computeIfAbsent(
                side,
                key -> new ScreenPlaces(
                        snapshot.recording(side),
                        snapshot.recordings(),
                        framing.plane.get(),
                        snapshot.charts().orientation()));
    }

    private Viewport viewport(Side side) {
        String unit = places(side).unit();
        return moved.getOrDefault(
                unit, places(places(Side.A).unit().equals(unit) ? Side.A : side).whole());
    }

    public void zoom(Side side, double factor, double x, double y, Box box) {
        moved.put(places(side).unit(), viewport(side).zoomed(factor, x, y, box));
        changed();
    }

    /** Zooms what is shown, and centres it on the selected actor where that is on screen. */
    public void zoomOnSelected(double factor) {
        Map<String, Viewport> zoomed = new HashMap<>();
        for (Side side : drawing.snapshot().getValue().sides()) {
            if (isShown(side)) {
                Viewport viewport = viewport(side);
                int frame = playback.frame(side);
                Vec centre = drawing.snapshot()
                        .getValue()
                        .charts()
                        .charted(side)
                        .filter(charted -> charted.sampleOn(frame) >= 0)
                        .flatMap(charted -> places(side).of(charted.track(), charted.sampleOn(frame)))
                        .orElse(viewport.centre());
                zoomed.putIfAbsent(
                        places(side).unit(), viewport.centredOn(centre).zoomed(factor));
            }
        }
        moved.putAll(zoomed);
        changed();
    }

    public void pan(Side side, double pixelsX, double pixelsY, Box box) {
        Viewport viewport = viewport(side);
        Vec shift = new Vec(pixelsX, pixelsY).times(1 / viewport.pixelsPerUnit(box));
        moved.put(places(side).unit(), viewport.centredOn(viewport.centre().minus(shift)));
        changed();
    }

    public void fit() {
        moved.clear();
        changed();
    }

    private void changed() {
        revision.set(revision.get() + 1);
    }
}
