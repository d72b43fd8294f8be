package lerpscope.document.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import lerpscope.replay.Replay;
import lerpscope.settings.Bug;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** The words that say what each side is. */
public final class SideCaptions {
    private SideCaptions() {}

    /** A setting's value as it stands on a control: "Early return" for early-return. */
    public static String label(String word) {
        String spaced = word.startsWith("per-") ? word : word.replace('-', ' ');
        return spaced.isEmpty() ? spaced : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    /** Leads with what tells the side from the other. */
    public static String title(Source source, Side side) {
        Settings own = source.settings(side);
        if (source instanceof GameRecording game) {
            Replay replay = game.replay();
            if (side == Side.A || replay == null) {
                return "As the game drew it";
            }
            List<Setting<?>> changed = own.differences(replay.defaults()).stream()
                    .filter(setting -> !setting.shared())
                    .toList();
            return changed.isEmpty() ? "Replayed correctly" : "Replayed with " + values(own, changed);
        }
        List<Setting<?>> differing = new ArrayList<>(own.differences(source.settings(side.other())));
        // A bug of several settings would fill the title with them and be cut off.
        for (Bug bug : Bug.values()) {
            if (differing.size() > 1
                    && bug.settings().containsAll(differing)
                    && bug.isIn(own) != bug.isIn(source.settings(side.other()))) {
                return label((bug.isIn(own) ? "" : "no-") + bug.id());
            }
        }
        boolean variantDiffers = differing.removeAll(List.of(Setting.CLOCK, Setting.INTERPOLATOR));
        String variant = label(own.text(Setting.CLOCK)) + " clock, "
                + own.text(Setting.INTERPOLATOR).replace('-', ' ');
        if (differing.isEmpty()) {
            return variant;
        }
        return variantDiffers ? variant + ", " + values(own, differing) : label(values(own, differing));
    }

    private static String values(Settings settings, List<Setting<?>> which) {
        return which.stream()
                .map(setting -> setting.name().endsWith("-ms")
                        ? setting.name().replace("-ms", " ").replace('-', ' ') + settings.text(setting) + " ms"
                        : setting.name().replace('-', ' ') + " " + settings.text(setting))
                .collect(Collectors.joining(", "));
    }
}
