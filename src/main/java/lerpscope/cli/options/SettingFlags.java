package lerpscope.cli.options;

import java.util.List;
import java.util.function.Predicate;
import lerpscope.settings.Bug;
import lerpscope.settings.Domain;
import lerpscope.settings.Setting;
import lerpscope.settings.Settings;
import picocli.CommandLine;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;

/** A flag for each row of the table of settings, and the way from those flags to settings. */
public final class SettingFlags {
    private static final String BUG = "--bug";

    private SettingFlags() {}

    /** Gives a command every setting. */
    public static final class All implements CommandLine.IModelTransformer {
        @Override
        public CommandSpec transform(CommandSpec command) {
            add(command, setting -> true);
            return command.addOption(OptionSpec.builder(BUG)
                    .paramLabel("CAUSE")
                    .type(List.class)
                    .auxiliaryTypes(String.class)
                    .description("Puts in the settings that show a known cause of jitter: "
                            + Domain.Choice.of(Bug.class).allowed() + ".")
                    .build());
        }
    }

    public static void add(CommandSpec command, Predicate<Setting<?>> wanted) {
        Setting.all().stream()
                .filter(wanted)
                .forEach(setting -> command.addOption(OptionSpec.builder(flag(setting))
                        .paramLabel(isWord(setting.domain()) ? "WORD" : "N")
                        .type(String.class)
                        .description(setting.help() + " It must be "
                                + setting.domain().allowed() + "; the default is "
                                + (setting.equals(Setting.SECONDS) ? "the scenario's" : Settings.DEFAULTS.text(setting))
                                + ".")
                        .build()));
    }

    private static boolean isWord(Domain<?> domain) {
        return domain instanceof Domain.Choice || domain instanceof Domain.Switch;
    }

    /** The base settings, then each bug's, then the flags that were given. */
    public static Settings applyTo(Settings base, CommandSpec command) {
        return applyTo(base, command, setting -> true);
    }

    public static Settings applyTo(Settings base, CommandSpec command, Predicate<Setting<?>> wanted) {
        CommandLine.ParseResult given = command.commandLine().getParseResult();
        Settings settings = base;
        for (String bug : given.matchedOptionValue(BUG, List.<String>of())) {
            settings = Domain.Choice.of(Bug.class).parse(BUG, bug).putInto(settings);
        }
        for (Setting<?> setting : Setting.all()) {
            if (wanted.test(setting) && given.hasMatchedOption(flag(setting))) {
                settings = apply(settings, setting, given.matchedOptionValue(flag(setting), ""));
            }
        }
        return settings;
    }

    private static <T> Settings apply(Settings settings, Setting<T> setting, String text) {
        return settings.with(setting, setting.domain().parse(flag(setting), text));
    }

    public static String flag(Setting<?> setting) {
        return "--" + setting.name();
    }
}
