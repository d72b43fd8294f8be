package lerpscope.subject;

import lerpscope.files.SetupFile;
import lerpscope.setup.View;

/** A subject, and how the window should first show it. */
public record Opened(Subject subject, View view) {
    public static Opened of(SetupFile file) {
        return new Opened(new Simulation(file.inWindow()), file.view());
    }
}
