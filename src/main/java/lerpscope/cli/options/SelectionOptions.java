package lerpscope.cli.options;

import java.util.ArrayList;
import java.util.List;
import lerpscope.analysis.Selection;
import lerpscope.guard.UserError;
import picocli.CommandLine.Option;

/** The flags that pick an excerpt. */
public final class SelectionOptions {
    @Option(
            names = "--from",
            paramLabel = "SECONDS",
            description = "Starts here, with the lead-in that the measures need.")
    private double fromSeconds = Double.NEGATIVE_INFINITY;

    @Option(names = "--to", paramLabel = "SECONDS", description = "Ends here.")
    private double toSeconds = Double.POSITIVE_INFINITY;

    @Option(names = "--actor", paramLabel = "NAME", description = "Keeps only this actor; repeat it for more.")
    private List<String> actors = new ArrayList<>();

    public Selection selection() {
        if (Double.isNaN(fromSeconds) || Double.isNaN(toSeconds)) {
            throw new UserError("--from and --to must be numbers of seconds");
        }
        return new Selection(fromSeconds, toSeconds, List.copyOf(actors));
    }
}
