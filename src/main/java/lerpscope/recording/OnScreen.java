package lerpscope.recording;

import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What a file says of how one actor appears to the player, for each of its samples.
 *
 * @param pixels where on the screen it is drawn, after any snapping; absent where the file does not say
 * @param hidden the samples on which it is hidden or off screen
 */
public record OnScreen(@Nullable Points pixels, BitSet hidden) {
    /** Taken to be visible throughout. */
    public static OnScreen unknown() {
        return new OnScreen(null, new BitSet());
    }

    OnScreen slice(int from, int until) {
        return new OnScreen(pixels == null ? null : pixels.slice(from, until), hidden.get(from, until));
    }
}
