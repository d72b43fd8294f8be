package lerpscope.settings;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** A value for every setting. Only those that differ from their default are held. */
public record Settings(Map<Setting<?>, Object> changed) {
    public static final Settings DEFAULTS = new Settings(Map.of());

    @SuppressWarnings("unchecked") // with() pairs each setting with a value of its own type.
    public <T> T get(Setting<T> setting) {
        return (T) changed.getOrDefault(setting, setting.defaultValue());
    }

    public int whole(Setting<Double> setting) {
        return get(setting).intValue();
    }

    /** A setting in milliseconds, as whole nanoseconds. */
    public long nanosOfMillis(Setting<Double> setting) {
        return Math.round(get(setting) * 1e6);
    }

    /** The length of a heavy hit or a kill, which is that of a light hit unless it is set. */
    public double hitstopMillis(Setting<OptionalDouble> setting) {
        return get(setting).orElse(get(Setting.HITSTOP_MS));
    }

    /** A setting in seconds, as whole nanoseconds. */
    public long nanosOfSeconds(Setting<Double> setting) {
        return Math.round(get(setting) * 1e9);
    }

    public <T> String text(Setting<T> setting) {
        return setting.domain().write(get(setting));
    }

    public <T> Settings with(Setting<T> setting, T value) {
        Map<Setting<?>, Object> values = new HashMap<>(changed);
        if (setting.defaultValue().equals(value)) {
            values.remove(setting);
        } else {
            values.put(setting, value);
        }
        return new Settings(Map.copyOf(values));
    }

    /** Sets a value as a user typed it, or refuses with what is allowed. */
    public <T> Settings withText(Setting<T> setting, String text) {
        return with(setting, setting.domain().parse(setting.name(), text));
    }

    /** These settings, with the chosen ones taken from another set. */
    public Settings taking(Settings other, Predicate<Setting<?>> chosen) {
        Settings result = this;
        for (Setting<?> setting : Setting.all()) {
            if (chosen.test(setting)) {
                result = result.copy(other, setting);
            }
        }
        return result;
    }

    private <T> Settings copy(Settings other, Setting<T> setting) {
        return with(setting, other.get(setting));
    }

    /** The settings on which two sets disagree, in the table's order. */
    public List<Setting<?>> differences(Settings other) {
        return Setting.all().stream()
                .filter(setting -> !get(setting).equals(other.get(setting)))
                .toList();
    }

    /** The given settings as command-line flags. */
    public List<String> flags(List<Setting<?>> settings) {
        return settings.stream()
                .flatMap(setting -> Stream.of("--" + setting.name(), text(setting)))
                .toList();
    }

    /** The defaults, but for the settings that reach these steps of the pipeline. */
    public Settings only(Setting.Reach... reaches) {
        return DEFAULTS.taking(this, setting -> List.of(reaches).contains(setting.reach()));
    }
}
