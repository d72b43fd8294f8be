package lerpscope.recording;

import java.util.Arrays;
import java.util.BitSet;
import org.jspecify.annotations.Nullable;

/**
 * What was drawn of one actor, for each of its samples.
 *
 * @param alpha the drawn α; empty where a file has none, and NaN for an empty cell
 * @param rawAlpha α before the 1.0 cap, likewise
 * @param frozen samples in a hitstop or pause
 * @param rotations the drawn rotation, where it is known
 * @param shownTicks the tick that α blends towards, which a freeze or a buffer keeps behind the newest; empty for a file
 * @param shakes deliberate shake, which {@code drawn} has in it already
 */
public record Track(
        Actor actor,
        Points drawn,
        float[] alpha,
        float[] rawAlpha,
        BitSet frozen,
        @Nullable Rotations rotations,
        OnScreen onScreen,
        int[] shownTicks,
        Shakes shakes) {
    /** As a game's file has it, which says nothing of shown ticks or deliberate shake. */
    public Track(
            Actor actor,
            Points drawn,
            float[] alpha,
            float[] rawAlpha,
            BitSet frozen,
            @Nullable Rotations rotations,
            OnScreen onScreen) {
        this(actor, drawn, alpha, rawAlpha, frozen, rotations, onScreen, new int[0], Shakes.NONE);
    }

    /** Positions alone, with no α, freeze or rotation. */
    public static Track of(Actor actor, Points drawn) {
        return new Track(actor, drawn, new float[0], new float[0], new BitSet(), null, OnScreen.unknown());
    }

    public Track withActor(Actor other) {
        return new Track(other, drawn, alpha, rawAlpha, frozen, rotations, onScreen, shownTicks, shakes);
    }

    public Track withDrawn(Points other) {
        return new Track(actor, other, alpha, rawAlpha, frozen, rotations, onScreen, shownTicks, shakes);
    }

    public Track withRotations(@Nullable Rotations other) {
        return new Track(actor, drawn, alpha, rawAlpha, frozen, other, onScreen, shownTicks, shakes);
    }

    public Track withOnScreen(OnScreen other) {
        return new Track(actor, drawn, alpha, rawAlpha, frozen, rotations, other, shownTicks, shakes);
    }

    public Track withShakes(Shakes other) {
        return new Track(actor, drawn, alpha, rawAlpha, frozen, rotations, onScreen, shownTicks, other);
    }

    public String name() {
        return actor.name();
    }

    public int samples() {
        return drawn.size();
    }

    public double stride(int sample) {
        return drawn.stepTo(sample);
    }

    /** From the drawn position of the sample before; nothing for the first. */
    public Vec movement(int sample) {
        return drawn.movementTo(sample);
    }

    public double alphaAt(int sample) {
        return alpha.length == 0 ? Double.NaN : alpha[sample];
    }

    public double rawAlphaAt(int sample) {
        return rawAlpha.length == 0 ? Double.NaN : rawAlpha[sample];
    }

    /**
     * The moment that a sample shows, on the scale on which a tick is first shown at its own time. A file does not say,
     * so there it is the time of the last frame that was not frozen.
     */
    public double presentationSeconds(int sample, FrameTimeline timeline) {
        RunnerLog runner = timeline.runner();
        if (shownTicks.length == 0 || runner == null) {
            return timeline.seconds(actor.firstFrame() + heldSample(sample));
        }
        return (shownTicks[sample] + (double) alpha[sample]) / runner.tickRate();
    }

    /** The sample whose picture a freeze keeps; outside a freeze, the one given. */
    public int heldSample(int sample) {
        return Math.max(0, frozen.previousClearBit(sample));
    }

    public Track withoutPixels() {
        return withOnScreen(new OnScreen(null, onScreen.hidden()));
    }

    /** The part between two frames, on a timeline that starts at the first of them. */
    Track slice(int fromFrame, int untilFrame) {
        int from = Math.max(0, fromFrame - actor.firstFrame());
        int until = Math.min(samples(), untilFrame - actor.firstFrame());
        return new Track(
                actor.slice(from, until, actor.firstFrame() + from - fromFrame),
                drawn.slice(from, until),
                slice(alpha, from, until),
                slice(rawAlpha, from, until),
                frozen.get(from, until),
                rotations == null ? null : rotations.slice(from, until),
                onScreen.slice(from, until),
                shownTicks.length == 0 ? shownTicks : Arrays.copyOfRange(shownTicks, from, until),
                shakes);
    }

    private static float[] slice(float[] column, int from, int until) {
        return column.length == 0 ? column : Arrays.copyOfRange(column, from, until);
    }

    /** With its drawn positions alone. */
    public Track withoutTicks() {
        return withActor(Actor.withoutTicks(name(), actor.firstFrame(), samples()));
    }
}
