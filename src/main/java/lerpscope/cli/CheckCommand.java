package lerpscope.cli;

import java.nio.file.Path;
import java.util.concurrent.Callable;
import lerpscope.cli.options.CheckOptions;
import lerpscope.cli.options.FrameRateOption;
import lerpscope.cli.options.ImportFlags;
import lerpscope.cli.output.Terminal;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(
        name = "check",
        description = "Measures a recording, gives a verdict and names the causes of its jitter.",
        exitCodeListHeading = "Exit status:%n",
        exitCodeList = {
            "0:Passed.",
            "1:Failed.",
            "2:Wrong call, unreadable input or unwritable output.",
            "3:Inconclusive: too little could be judged."
        })
final class CheckCommand implements Callable<Integer> {
    @Parameters(paramLabel = "FILE", description = "A recording, as CSV; - is standard input.")
    private Path file = Path.of("");

    @Mixin
    private CheckOptions checking = new CheckOptions();

    @Mixin
    private FrameRateOption frameRate = new FrameRateOption();

    @Mixin
    private ImportFlags reading = new ImportFlags();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public Integer call() {
        return checking.check().run(reading.readQuietly(file, frameRate.fps(), terminal), terminal);
    }
}
