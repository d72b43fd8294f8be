package lerpscope.cli;

import lerpscope.cli.options.OutputOptions;
import lerpscope.cli.output.Terminal;
import lerpscope.io.AtomicFileWriter;
import lerpscope.io.engines.Recorders;
import lerpscope.io.engines.run.Recorder;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "recorder", description = "Writes the script that makes a game save recordings.")
final class RecorderCommand implements Runnable {
    @Parameters(
            paramLabel = "godot|unity",
            description = "The engine. For Godot 4, give the project's folder as --out.")
    private String name = "";

    @Mixin
    private OutputOptions output = new OutputOptions();

    @Mixin
    private Terminal terminal = new Terminal();

    @Override
    public void run() {
        Recorder engine = Recorders.named(name);
        if (output.isStandardOutput()) {
            output.write(AtomicFileWriter.text(engine.source()), terminal);
        } else {
            terminal.say(engine.writeTo(output.path, output.existing()));
        }
    }
}
