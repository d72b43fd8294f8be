package lerpscope.cli.options;

import java.nio.file.Path;
import java.util.Collection;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import lerpscope.cli.output.Terminal;
import lerpscope.guard.SystemLocale;
import lerpscope.guard.UserError;
import lerpscope.io.InputFile;
import lerpscope.io.InputProtection;
import lerpscope.io.setup.BuiltInScenarios;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;

/**
 * The files that a command line names. They are taken from the parsed arguments and checked before any command runs, so
 * a new command cannot forget to. --out is the output. Every other Path is an input, and so is a positional String whose
 * label holds FILE or SCENARIO, unless it names a built-in scenario.
 */
public record FileArguments(List<Path> inputs, Optional<Path> output) {
    public static FileArguments of(CommandSpec command) {
        ArgSpec out = command.findOption(Terminal.OUT_FLAG);
        return new FileArguments(
                command.args().stream()
                        .filter(argument -> !argument.equals(out))
                        .flatMap(FileArguments::paths)
                        .toList(),
                Stream.ofNullable(out).flatMap(FileArguments::paths).findFirst());
    }

    /** Comes before parsing, since a garbled title or actor's name would pass unnoticed. */
    public static void checkSpelling(String[] arguments) {
        for (String argument : arguments) {
            if (SystemLocale.hasGarbled(argument)) {
                throw SystemLocale.cannotSpell("the argument \"" + argument + "\"");
            }
        }
    }

    public void check() {
        // Java looks for a relative path under its own garbled name for the folder.
        String folder = System.getProperty("user.dir");
        if (SystemLocale.hasGarbled(folder)
                && Stream.concat(inputs.stream(), output.stream())
                        .anyMatch(file -> !file.isAbsolute() && !InputFile.isStandardStream(file))) {
            throw SystemLocale.cannotSpell("the name of the current folder, " + folder);
        }
        if (inputs.stream().filter(InputFile::isStandardStream).count() > 1) {
            throw new UserError("Standard input can be read only once, so only one input can be \"-\".");
        }
        output.ifPresent(file -> InputProtection.check(file, inputs));
    }

    private static Stream<Path> paths(ArgSpec argument) {
        if (argument.originalStringValues().isEmpty()) {
            return Stream.empty();
        }
        Object value = argument.getValue();
        Stream<?> values = value instanceof Collection<?> several ? several.stream() : Stream.of(value);
        boolean namesFiles = argument.isPositional() && argument.paramLabel().matches(".*(FILE|SCENARIO).*");
        return values.flatMap(each -> {
            if (namesFiles && each instanceof String name && !BuiltInScenarios.NAMES.contains(name)) {
                return Stream.of(Path.of(name));
            }
            return each instanceof Path file ? Stream.of(file) : Stream.empty();
        });
    }
}
