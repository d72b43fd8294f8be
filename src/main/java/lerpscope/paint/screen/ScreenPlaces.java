package lerpscope.paint.screen;

import java.util.Collection;
import java.util.DoubleSummaryStatistics;
import java.util.Optional;
import lerpscope.paint.world.Orientation;
import lerpscope.paint.world.ViewPlane;
import lerpscope.paint.world.Viewport;
import lerpscope.recording.Recording;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;

/**
 * Where one side's actors are on the player's screen: at the pixels that its file gives, or else at their offset from
 * the camera. Beside a side that has pixels, the offsets are put on that one's scale.
 */
public final class ScreenPlaces {
    private static final int PROBES = 20_000;
    private static final double MARGIN = 1.15;

    /** A followed actor hardly moves, and the view must not be fitted to its few pixels. */
    private static final Vec LEAST_PIXELS = new Vec(320, 180);

    private static final Vec LEAST_DEGREES = new Vec(40, 22);

    private final Recording recording;
    private final ScreenProjection projection;
    private final boolean hasPixels;
    private final Optional<PixelScale> borrowedScale;
    private final Viewport whole;

    public ScreenPlaces(Recording recording, Collection<Recording> beside, ViewPlane plane, Orientation orientation) {
        this.recording = recording;
        projection = new ScreenProjection(recording, plane, orientation);
        hasPixels = hasPixels(recording);
        Optional<Recording> lender =
                beside.stream().filter(other -> !hasPixels && hasPixels(other)).findFirst();
        borrowedScale = lender.flatMap(other -> {
            ScreenProjection its = new ScreenProjection(other, plane, orientation);
            return its.inPerspective() == projection.inPerspective() ? PixelScale.fit(other, its) : Optional.empty();
        });
        whole = fitted(plane);
    }

    private static boolean hasPixels(Recording recording) {
        return recording.tracks().stream().anyMatch(track -> track.onScreen().pixels() != null);
    }

    public Recording recording() {
        return recording;
    }

    /** Everything that is ever on screen. A file does not say how large the screen is. */
    public Viewport whole() {
        return whole;
    }

    /** Empty while the actor is hidden or off screen. */
    public Optional<Vec> of(Track track, int sample) {
        if (track.onScreen().hidden().get(sample)) {
            return Optional.empty();
        }
        if (hasPixels) {
            return Optional.ofNullable(track.onScreen().pixels()).map(pixels -> pixels.get(sample));
        }
        return projection
                .place(track, sample)
                .map(offset -> borrowedScale.map(scale -> scale.pixelOf(offset)).orElse(offset));
    }

    /** NaN while the actor is not on screen, and 0 as it comes on. */
    public double stride(Track track, int sample) {
        return of(track, sample)
                .map(place -> of(track, Math.max(0, sample - 1)).orElse(place).distanceTo(place))
                .orElse(Double.NaN);
    }

    /** Whether its places are the file's own. */
    public boolean hasPixels() {
        return hasPixels;
    }

    public boolean inPixels() {
        return hasPixels || borrowedScale.isPresent();
    }

    /** As it stands after a number. */
    public String unit() {
        return inPixels() ? " px" : projection.inPerspective() ? "°" : " units";
    }

    /** Empty where the places are the file's own pixels. */
    String origin() {
        if (hasPixels) {
            return "";
        }
        return recording.camera() == null && !inPixels()
                ? "no camera, so as in the world"
                : "estimated from the camera";
    }

    private Viewport fitted(ViewPlane plane) {
        DoubleSummaryStatistics across = new DoubleSummaryStatistics();
        DoubleSummaryStatistics down = new DoubleSummaryStatistics();
        VisibleSample.spreadOver(recording, PROBES)
                .flatMap(probe -> of(probe.track(), probe.sample()).stream())
                .forEach(place -> {
                    across.accept(place.x());
                    down.accept(place.y());
                });
        Vec least = inPixels()
                ? LEAST_PIXELS
                : projection.inPerspective()
                        ? LEAST_DEGREES
                        : new Vec(1, 0.5)
                                .times(Viewport.around(recording, plane).span().length() / 10);
        if (across.getCount() == 0) {
            return new Viewport(ViewPlane.FLAT, Vec.ZERO, least);
        }
        return new Viewport(
                ViewPlane.FLAT,
                new Vec(across.getMin() + across.getMax(), down.getMin() + down.getMax()).times(0.5),
                new Vec(
                        Math.max(least.x(), MARGIN * (across.getMax() - across.getMin())),
                        Math.max(least.y(), MARGIN * (down.getMax() - down.getMin()))));
    }
}
