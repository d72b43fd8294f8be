package lerpscope.ui.model.tuning;

import java.util.Optional;
import java.util.OptionalDouble;
import lerpscope.document.setup.LengthUnit;
import lerpscope.presentation.blend.TeleportThresholdRange;
import lerpscope.presentation.blend.TeleportThresholdRange.Bound;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;

/**
 * The safe thresholds in words, and the two moves that bound them.
 *
 * @param ofActor the range of the selected actor alone
 */
public record TeleportAdvice(
        TeleportThresholdRange range, String actor, TeleportThresholdRange ofActor, LengthUnit lengths) {
    /** In units. */
    public OptionalDouble recommended() {
        return range.recommended(lengths.perUnit()).stream()
                .filter(units -> Setting.TELEPORT_THRESHOLD
                        .domain()
                        .read(Decimals.plain(units))
                        .isPresent())
                .findFirst();
    }

    /** For the button that sets the recommended threshold. */
    public String offer() {
        OptionalDouble units = recommended();
        if (units.isPresent()) {
            return "Use " + lengths.number(units.getAsDouble());
        }
        return range.shortestBlink().isEmpty() ? "No blinks" : "None";
    }

    public String headline() {
        if (range.shortestBlink().isEmpty()) {
            return "✓ Nothing blinks, so Off is safe";
        }
        return range.exists() ? "✓ Safe: " + span(range) + " " + lengths.name() : "✕ None is safe: these clash";
    }

    private String span(TeleportThresholdRange safe) {
        return lengths.number(safe.from()) + " to under " + lengths.number(safe.below());
    }

    public String longestMove() {
        return "Fastest: " + describe(range.longestMove());
    }

    public String shortestBlink() {
        return "Shortest: " + describe(range.shortestBlink());
    }

    private String describe(Optional<Bound> bound) {
        return bound.map(move -> (move.tick().isPresent() ? move.actor() + "'s " : "your ")
                        + move.type().words() + ", " + lengths.number(move.unitsPerTick()) + " a tick")
                .orElse("none");
    }

    public String hint() {
        if (range.exists()) {
            return range.shortestBlink().isEmpty()
                    ? "A threshold under the fastest move would snap it."
                    : "In this range every blink snaps, and every other move is blended.";
        }
        String alone = ofActor.exists() && ofActor.shortestBlink().isPresent()
                ? " For " + actor + " alone: " + span(ofActor) + "."
                : "";
        return "Change or mute one, or signal each blink." + alone;
    }
}
