package lerpscope.io.csv.rows;

import java.util.BitSet;
import lerpscope.recording.OnScreen;
import lerpscope.recording.Points;
import lerpscope.recording.Vec;
import org.jspecify.annotations.Nullable;

/**
 * Where one actor is on the screen, row by row. An actor that has pixels is off screen on the rows without them: to
 * take it as standing there would show a stutter that nobody saw.
 */
public final class ScreenRows {
    private final BitSet hidden = new BitSet();
    private @Nullable Points pixels;

    void add(int row, ActorCells cells) {
        Vec pixel = cells.pixel;
        if (pixel != null) {
            if (pixels == null) {
                pixels = new Points(row);
                hidden.set(0, row);
            }
            while (pixels.size() <= row) {
                pixels.add(pixel);
            }
        } else if (pixels != null) {
            pixels.add(pixels.get(row - 1));
            hidden.set(row);
        }
        if (cells.hidden) {
            hidden.set(row);
        }
    }

    public OnScreen slice(int from, int until) {
        return new OnScreen(pixels == null ? null : pixels.slice(from, until), hidden.get(from, until));
    }
}
