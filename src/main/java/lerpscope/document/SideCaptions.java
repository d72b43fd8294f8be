package lerpscope.document;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lerpscope.presentation.PerHit;
import lerpscope.recording.HitKind;
import lerpscope.settings.Bug;
import lerpscope.settings.Decimals;
import lerpscope.settings.LengthUnit;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** The words that say what each side is. */
public final class SideCaptions {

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
                    ? "Its ticks, drawn again by Lerpscope"
                    : "Replay: " + values(own, replayed.replay().defaults(), changed, lengths);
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
        List<Setting<?>> others = which.stream()
                .filter(setting -> !Setting.OF_HITS.contains(setting))
                .toList();
        if (which.size() - others.size() < 2 || hitstop(settings).equals(hitstop(other))) {
            return listed(settings, which, lengths);
        }
        return (others.isEmpty() ? "" : listed(settings, others, lengths) + ", ") + hitstop(settings);
    }

    /** Such as "fighters freeze 33 to 150 ms, with shake and ease". */
    private static String hitstop(Settings settings) {
        DoubleSummaryStatistics millis = Stream.of(HitKind.values())
                .mapToDouble(kind -> PerHit.LENGTH.in(settings, kind))
                .summaryStatistics();
        String extras = Stream.of(
                        PerHit.shakes(settings) ? "shake" : "", settings.get(Setting.HITSTOP_EASE_MS) > 0 ? "ease" : "")
                .filter(extra -> !extra.isEmpty())
                .collect(Collectors.joining(" and "));
        return switch (settings.get(Setting.HITSTOP_MODE)) {
                    case PICTURE -> "picture freezes ";
                    case ACTORS -> "fighters freeze ";
                    case WORLD -> "world freezes ";
                }
                + (millis.getMin() < millis.getMax() ? Decimals.fixed(millis.getMin(), 0) + " to " : "")
                + Decimals.fixed(millis.getMax(), 0) + " ms"
                + (extras.isEmpty() ? "" : ", with " + extras);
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
