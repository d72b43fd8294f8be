package lerpscope.settings;

import java.util.Optional;

/** A length in milliseconds, which can also be given in frames of a 60 fps game: "14f". */
public record Millis(double max) implements Domain<Double> {
    /** Designers count hitstop in frames at this rate, whatever rate the game is drawn at. */
    public static final int FRAMES_A_SECOND = 60;

    /** Rounded up to a hundredth, since a freeze that ends a moment before its last frame is a frame short. */
    public static double ofFrames(double frames) {
        return Math.max(0, Math.ceil(frames * 100_000 / FRAMES_A_SECOND - 1e-6)) / 100;
    }

    public static double toFrames(double millis) {
        return millis * FRAMES_A_SECOND / 1000;
    }

    /** Rounded down to a tenth, since 13.98 frames freeze for 13 and must not read as 14. */
    public static String framesText(double millis) {
        return Decimals.plain(Math.floor(toFrames(millis) * 10 + 1e-9) / 10);
    }

    @Override
    public Optional<Double> read(String text) {
        if (!text.endsWith("f")) {
            return Range.decimal(0, max).read(text);
        }
        return Range.decimal(0, toFrames(max))
                .read(text.substring(0, text.length() - 1).strip())
                .map(Millis::ofFrames);
    }

    @Override
    public String write(Double value) {
        return Decimals.plain(value);
    }

    @Override
    public String allowed() {
        return Range.decimal(0, max).allowed() + ", or frames at 60 fps such as 6f";
    }
}
