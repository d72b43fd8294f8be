package lerpscope.diagnosis.findings;

import java.util.Locale;
import lerpscope.analysis.screen.Rhythm;
import lerpscope.recording.Recording;
import lerpscope.settings.Decimals;

/**
 * How a fault looks to the player.
 *
 * @param size in pixels, for a turn in degrees, and for a speed as a factor
 * @param isEstimated whether the pixels are a guess, since the file has no screen positions
 * @param perSecond 0 for a single event
 */
public record Appearance(Kind kind, double size, boolean isEstimated, double perSecond, Rhythm rhythm) {
    /** Each has its words, with the actor and the size left open. */
    public enum Kind {
        STUTTERS("%s stutters by %s"),
        IS_PULLED_BACK("%s is pulled back by %s"),
        JUMPS("%s jumps by %s"),
        SHAKES("%s shakes by %s"),
        SHAKES_ON_SCREEN("%s shakes on screen by %s"),
        /** The camera keeps the actor in its place, so everything else shakes. */
        SHAKES_THE_BACKGROUND("The background behind %s shakes by %s"),
        FLICKERS("%s flips to and fro by %s"),
        STREAKS("%s streaks across %s"),
        TURNS_IN_JERKS("%s turns in jerks of %s"),
        SPINS("%s spins by %s"),
        /** From one frame rate to a higher one. */
        SPEEDS_UP("%s is %s as fast at the higher frame rate");

        private final String words;

        Kind(String words) {
            this.words = words;
        }
    }

    public boolean isInDegrees() {
        return kind == Kind.TURNS_IN_JERKS || kind == Kind.SPINS;
    }

    public String unit() {
        return kind == Kind.SPEEDS_UP ? "times" : isInDegrees() ? "degrees" : "px";
    }

    /** Such as "Player is pulled back by 5 px, 10 times a second." */
    public String sentence(String actor) {
        return String.format(Locale.ROOT, kind.words, actor.equals(Recording.CAMERA) ? "The view" : actor, sizeText())
                + howOften()
                + ".";
    }

    /** Such as "about 5 px" or "12°". */
    public String sizeText() {
        String figure = Decimals.significant(size, size < 100 ? 2 : 3);
        return isInDegrees() ? figure + "°" : (isEstimated ? "about " : "") + figure + " " + unit();
    }

    private String howOften() {
        if (perSecond == 0) {
            return "";
        }
        if (rhythm == Rhythm.LONG_FRAMES) {
            return " whenever a frame runs long";
        }
        return perSecond >= 1.5
                ? ", " + Math.round(perSecond) + " times a second"
                : ", about every " + Decimals.upTo(1 / perSecond, 1) + " s";
    }
}
