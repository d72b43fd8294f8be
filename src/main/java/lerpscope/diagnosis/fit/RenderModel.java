package lerpscope.diagnosis.fit;

import java.util.function.Function;
import java.util.function.Supplier;
import lerpscope.recording.Vec;

/**
 * One way of drawing, with its numbers fitted to a window.
 *
 * @param gain how much of an error in its target reaches the picture in one frame. A model that starts from the last
 *     drawn position is nearly right whatever it does, so its error is held against this.
 * @param behaviour what it does, as the rest of a sentence that starts with the actor's name
 */
public record RenderModel(Function<FrameSample, Vec> position, double gain, Supplier<String> behaviour) {
    public static RenderModel of(Function<FrameSample, Vec> position, Supplier<String> behaviour) {
        return new RenderModel(position, 1, behaviour);
    }
}
