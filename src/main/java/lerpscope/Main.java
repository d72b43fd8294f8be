package lerpscope;

import lerpscope.cli.Cli;

/** Chooses between the window and the commands. It must not extend JavaFX's Application, or the jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        System.exit(Cli.execute(arguments, file -> {}));
    }
}
