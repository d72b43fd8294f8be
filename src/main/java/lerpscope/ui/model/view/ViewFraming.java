package lerpscope.ui.model.view;

import static java.util.Objects.requireNonNull;

import java.util.EnumMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import javafx.beans.InvalidationListener;
import javafx.beans.property.BooleanProperty;
import javafx.beans.property.IntegerProperty;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleBooleanProperty;
import javafx.beans.property.SimpleIntegerProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.beans.value.ObservableValue;
import lerpscope.document.ComparisonSnapshot;
import lerpscope.paint.raster.Box;
import lerpscope.paint.world.CameraView;
import lerpscope.paint.world.Orientation;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.paint.world.WorldView;
import lerpscope.recording.Actor;
import lerpscope.recording.Vec;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Side;
import lerpscope.ui.model.playback.Playback;

/** Which part of the world both sides show. */
public final class ViewFraming {
    public final BooleanProperty follow = new SimpleBooleanProperty(true);
    public final BooleanProperty throughCamera = new SimpleBooleanProperty(true);
    public final ObjectProperty<ViewPlane> plane = new SimpleObjectProperty<>(ViewPlane.FLAT);

    /** Counts changes, for views to listen to. */
    public final IntegerProperty revision = new SimpleIntegerProperty();

    private final ObservableValue<ComparisonSnapshot> snapshot;
    private final Playback playback;

    /** For a side whose camera stands still, and for one whose camera moves. All have one scale. */
    private final Map<Side, Viewport> still = new EnumMap<>(Side.class);

    private final Map<Side, Viewport> riding = new EnumMap<>(Side.class);
    private final Map<Side, CameraView> cameras = new EnumMap<>(Side.class);
    private Vec fittedSpan = Vec.ZERO;

    public ViewFraming(ObservableValue<ComparisonSnapshot> snapshot, Playback playback) {
        this.snapshot = snapshot;
        this.playback = playback;
        showWholeWorld();
        snapshot.addListener((InvalidationListener) changed -> cameras.clear());
        plane.addListener((property, was, is) -> {
            cameras.clear();
            fit();
        });
        follow.addListener((property, was, is) -> changed());
        throughCamera.addListener((property, was, is) -> changed());
    }

    public void startOver() {
        plane.set(ViewPlane.withMostMotion(snapshot.getValue().recording(Side.A)));
        follow.set(true);
        throughCamera.set(snapshot.getValue().source().isSimulated());
        fit();
    }

    public void fit() {
        fittedSpan = showWholeWorld().span();
        changed();
    }

    private Viewport wholeWorld(Side side) {
        return snapshot.getValue().drawn(side).wholeWorld(plane.get());
    }

    private Viewport showWholeWorld() {
        Viewport world = wholeWorld(Side.A);
        for (Side side : Side.values()) {
            still.put(side, world);
            riding.put(side, world.centredOn(Vec.ZERO));
        }
        return world;
    }

    /** How far it is zoomed, as a view keeps it: 0 where the whole world is fitted. */
    public double zoomedUnitsAcross() {
        return stillOfA().span().equals(fittedSpan) ? 0 : Double.parseDouble(Decimals.upTo(unitsAcross(), 6));
    }

    public double unitsAcross() {
        return stillOfA().span().x();
    }

    private Viewport stillOfA() {
        return requireNonNull(still.get(Side.A));
    }

    /** Centres on the selected actor, this many units wide. */
    public void closeIn(double unitsAcross) {
        follow.set(true);
        changeAll(viewport -> viewport.spanning(unitsAcross));
        ComparisonSnapshot shown = snapshot.getValue();
        CameraView.Pose standing =
                CameraView.still(plane.get(), shown.charts().orientation()).on(0);
        for (Side side : shown.sides()) {
            if (side == leader(side)) {
                Viewport world = wholeWorld(side);
                selectedPlace(side, standing)
                        .ifPresent(place ->
                                still.put(side, stillOfA().centredOn(place).leaningInto(world)));
            }
        }
        changed();
    }

    /** Zooming away from the selected actor is taken as a wish to stop following it. */
    public void zoom(Side side, double factor, double x, double y, Box box) {
        changeAll(viewport -> viewport.zoomed(factor, x, y, box));
        Viewport zoomed = viewport(side);
        if (selectedPlace(side, camera(side))
                .filter(place -> !zoomed.keepingInSight(place, box).equals(zoomed))
                .isPresent()) {
            follow.set(false);
        }
        changed();
    }

    public void pan(double pixelsX, double pixelsY, Box box) {
        Vec shift = new Vec(pixelsX, pixelsY).times(1 / stillOfA().pixelsPerUnit(box));
        follow.set(false);
        changeAll(viewport -> viewport.centredOn(viewport.centre().minus(shift)));
        changed();
    }

    public WorldView view(Side side, Box box) {
        ComparisonSnapshot shown = snapshot.getValue();
        CameraView.Pose camera = camera(side);
        selectedPlace(side, camera)
                .filter(place -> follow.get())
                .ifPresent(place ->
                        viewports(side).put(leader(side), viewport(side).keepingInSight(place, box)));
        return new WorldView(
                side,
                shown.recording(side),
                playback.frame(side),
                viewport(side),
                camera,
                shown.charts().actorName(),
                shown.source().settings(side).get(Setting.TELEPORT_THRESHOLD));
    }

    private void changeAll(UnaryOperator<Viewport> change) {
        still.replaceAll((side, viewport) -> change.apply(viewport));
        riding.replaceAll((side, viewport) -> change.apply(viewport));
    }

    private Map<Side, Viewport> viewports(Side side) {
        return rides(side) ? riding : still;
    }

    private Viewport viewport(Side side) {
        return requireNonNull(viewports(side).get(leader(side)));
    }

    /** Two drawings of one run both go by A's ticks, so that they recentre on the same frame. */
    private Side leader(Side side) {
        return snapshot.getValue().source().sidesShareARun() ? Side.A : side;
    }

    private boolean rides(Side side) {
        return throughCamera.get() && snapshot.getValue().hasMovingCamera(side);
    }

    private CameraView.Pose camera(Side side) {
        ComparisonSnapshot shown = snapshot.getValue();
        Orientation orientation = shown.charts().orientation();
        CameraView view = rides(side)
                ? cameras.computeIfAbsent(
                        side, key -> CameraView.through(shown.recording(side), plane.get(), orientation))
                : CameraView.still(plane.get(), orientation);
        return view.on(playback.frame(side));
    }

    private Optional<Vec> selectedPlace(Side side, CameraView.Pose camera) {
        int frame = playback.frame(leader(side));
        return snapshot.getValue()
                .charts()
                .charted(leader(side))
                .filter(charted -> charted.sampleOn(frame) >= 0)
                .map(charted -> {
                    Actor actor = charted.track().actor();
                    int sample = charted.sampleOn(frame);
                    return camera.place(
                            actor.hasTicks()
                                    ? actor.simulated(sample)
                                    : charted.track().drawn().get(sample));
                });
    }

    private void changed() {
        revision.set(revision.get() + 1);
    }
}
