package lerpscope.presentation.camera;

import java.util.BitSet;
import java.util.function.Supplier;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Rotation;
import lerpscope.recording.Rotations;
import lerpscope.recording.Track;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/** The screen of a pixel-art game, with the camera at its middle. */
public record Screen(Supplier<PixelGrid> grids, double pixelsPerUnit) {
    private static final int WIDTH = 640;
    private static final int HEIGHT = 360;
    private static final Vec MIDDLE = new Vec(WIDTH / 2.0, HEIGHT / 2.0);

    /** The same track, with the pixel of each sample. */
    public Track show(Track track, Points camera, @Nullable Rotations cameraRotations) {
        Points pixels = new Points(track.samples());
        BitSet hidden = new BitSet();
        PixelGrid grid = grids.get();
        for (int sample = 0; sample < track.samples(); sample++) {
            int frame = track.actor().firstFrame() + sample;
            Vec eye = camera.get(frame);
            Vec place = track.drawn().get(sample);
            if (cameraRotations != null) {
                place = eye.plus(
                        Rotation.ofDegrees(-cameraRotations.degrees(frame)).rotate(place.minus(eye)));
            }
            Vec pixel = MIDDLE.plus(grid.snap(place.times(pixelsPerUnit), eye.times(pixelsPerUnit)));
            pixels.add(pixel);
            hidden.set(sample, pixel.x() < 0 || pixel.x() >= WIDTH || pixel.y() < 0 || pixel.y() >= HEIGHT);
        }
        return track.withOnScreen(new OnScreen(pixels, hidden));
    }
}
