package lerpscope.ui.model.files;

import java.util.Collection;
import java.util.Set;
import lerpscope.analysis.Selection;
import lerpscope.document.SideCaptions;
import lerpscope.document.Source;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import lerpscope.settings.Side;

/** The values of a source as text to hand to a programmer. */
public final class SettingsText {
    private static final Set<Setting<?>> ALWAYS = Set.of(
            Setting.TICK_RATE,
            Setting.HITSTOP_MS,
            Setting.HITSTOP_MODE,
            Setting.HITSTOP_RECOVERY,
            Setting.TELEPORT_THRESHOLD,
            Setting.TELEPORT_SIGNAL);

    private SettingsText() {}

    public static String text(Source source, Collection<Side> sides) {
        StringBuilder text = new StringBuilder("Lerpscope values for " + source.name() + "\n");
        for (Side side : sides) {
            Settings settings = source.settings(side);
            text.append("\n")
                    .append(side)
                    .append(": ")
                    .append(SideCaptions.title(source, side))
                    .append("\n");
            for (Setting<?> setting : Setting.all()) {
                if (source.takes(side, setting)
                        && (ALWAYS.contains(setting) || settings.changed().containsKey(setting))) {
                    text.append("  ")
                            .append(setting.name())
                            .append(" = ")
                            .append(settings.text(setting))
                            .append(unit(setting, settings))
                            .append("\n");
                }
            }
            source.command(side, Selection.ALL)
                    .ifPresent(command ->
                            text.append("  lerpscope ").append(command).append("\n"));
        }
        return text.toString();
    }

    private static String unit(Setting<?> setting, Settings settings) {
        boolean hasThreshold =
                setting.equals(Setting.TELEPORT_THRESHOLD) && settings.get(Setting.TELEPORT_THRESHOLD) > 0;
        return hasThreshold ? " (units a tick: snap any longer step)" : "";
    }
}
