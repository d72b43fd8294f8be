package lerpscope.document;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.settings.Bug;
import lerpscope.settings.Decimals;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;
import lerpscope.setup.LengthUnit;

/** The words that say what each side is. */
public final class SideCaptions {
    private static final List<Setting<?>> OF_HITSTOP = List.of(
            Setting.HITSTOP_MS,
            Setting.HITSTOP_HEAVY_MS,
            Setting.HITSTOP_KILL_MS,
            Setting.HITSTOP_VICTIM_MS,
            Setting.HITSTOP_EASE_MS,
            Setting.VICTIM_SHAKE,
            Setting.CAMERA_SHAKE,
            Setting.HITSTOP_MODE);

    private SideCaptions() {}

    /** A setting's value as it stands on a control: "Early return" for early-return. */
    public static String label(String word) {
        String spaced = word.replaceAll("(?<!^per)-", " ");
        return spaced.isEmpty() ? spaced : spaced.substring(0, 1).toUpperCase(Locale.ROOT) + spaced.substring(1);
    }

    /** Leads with what tells the side from the other. */
    public static String title(Source source, Side side) {
        return title(source, side, LengthUnit.UNITS);
    }

    /** The same, with a teleport threshold in the designer's own lengths. */
    public static String title(Source source, Side side, LengthUnit lengths) {
        Settings own = source.settings(side);
        SideSource shown = source.side(side);
        if (shown instanceof RecordedSide recorded) {
            return source.sidesShareARun()
                    ? "As the game drew it"
                    : recorded.game().fileName();
        }
        if (shown instanceof ReplayedSide replayed) {
            List<Setting<?>> changed = own.differences(replayed.replay().defaults()).stream()
                    .filter(setting -> !setting.shared())
                    .toList();
            return changed.isEmpty()
                    ? "Replayed correctly"
                    : "Replayed with " + values(own, replayed.replay().defaults(), changed, lengths);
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
        return variantDiffers
                ? variant + ", " + values(own, source.settings(side.other()), differing, lengths)
                : label(values(own, source.settings(side.other()), differing, lengths));
    }

    /** Several settings of the hitstop would fill the title, so they are summed up in a phrase if that tells the sides apart. */
    private static String values(Settings settings, Settings other, List<Setting<?>> which, LengthUnit lengths) {
        List<Setting<?>> others =
                which.stream().filter(setting -> !OF_HITSTOP.contains(setting)).toList();
        if (which.size() - others.size() < 2 || hitstop(settings).equals(hitstop(other))) {
            return listed(settings, which, lengths);
        }
        return (others.isEmpty() ? "" : listed(settings, others, lengths) + ", ") + hitstop(settings);
    }

    /** Such as "33/83/150+33 ms, actors, shake, eased": light, heavy and kill, and the victim's longer hold. */
    private static String hitstop(Settings settings) {
        double light = settings.get(Setting.HITSTOP_MS);
        double heavy = settings.hitstopMillis(Setting.HITSTOP_HEAVY_MS);
        double kill = settings.hitstopMillis(Setting.HITSTOP_KILL_MS);
        double victim = settings.get(Setting.HITSTOP_VICTIM_MS);
        boolean shakes = settings.get(Setting.VICTIM_SHAKE) > 0 || settings.get(Setting.CAMERA_SHAKE) > 0;
        return (heavy == light && kill == light ? Stream.of(light) : Stream.of(light, heavy, kill))
                        .map(millis -> Decimals.fixed(millis, 0))
                        .collect(Collectors.joining("/"))
                + (victim > 0 ? "+" + Decimals.fixed(victim, 0) : "")
                + " ms, "
                + settings.text(Setting.HITSTOP_MODE)
                + (shakes ? ", shake" : "")
                + (settings.get(Setting.HITSTOP_EASE_MS) > 0 ? ", eased" : "");
    }

    private static String listed(Settings settings, List<Setting<?>> which, LengthUnit lengths) {
        return which.stream()
                .map(setting -> setting.name().endsWith("-ms")
                        ? setting.name().replace("-ms", " ").replace('-', ' ') + settings.text(setting) + " ms"
                        : setting.name().replace('-', ' ') + " "
                                + (setting.equals(Setting.TELEPORT_THRESHOLD)
                                        ? lengths.threshold(settings.get(Setting.TELEPORT_THRESHOLD))
                                        : settings.text(setting)))
                .collect(Collectors.joining(", "));
    }
}
