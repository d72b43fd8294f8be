package lerpscope;

import java.util.List;
import lerpscope.cli.Cli;
import lerpscope.cli.output.ExitStatus;
import lerpscope.guard.UserError;
import lerpscope.ui.Launcher;

/** Chooses between the window and the commands. It must not extend JavaFX's Application, or the jar would not start. */
public final class Main {
    private Main() {}

    public static void main(String[] arguments) {
        // AWT only draws into memory. It must not look for a display, or start a second toolkit beside JavaFX.
        System.setProperty("java.awt.headless", "true");
        // On Windows, Java then quotes the arguments of a script such as godot.cmd, where an & would start a command.
        System.setProperty("jdk.lang.Process.allowAmbiguousCommands", "false");
        System.exit(arguments.length == 0 ? openWindow() : Cli.execute(arguments, Launcher::open));
    }

    /** With nothing to parse, the command line's library is not loaded, which saves a part of the start. */
    private static int openWindow() {
        try {
            Launcher.open(List.of());
            return ExitStatus.DONE;
        } catch (UserError error) {
            return Cli.refuse(error);
        }
    }
}
